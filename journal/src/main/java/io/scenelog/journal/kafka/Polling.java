package io.scenelog.journal.kafka;

import io.scenelog.journal.Loop;
import java.time.Duration;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;

/** Gives a consumer its thread. */
public final class Polling {
  public static final Duration WAIT = Duration.ofSeconds(1);

  private Polling() {}

  /**
   * Repeats a step that polls. Closing the loop closes the consumer, and hands its share of a group
   * to the others.
   */
  public static Loop loop(String name, KafkaConsumer<String, byte[]> consumer, Runnable step) {
    CloseOptions leave =
        CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
            .withTimeout(Duration.ofSeconds(1));
    return new Loop(name, Duration.ZERO, step, consumer::wakeup, () -> consumer.close(leave));
  }
}
