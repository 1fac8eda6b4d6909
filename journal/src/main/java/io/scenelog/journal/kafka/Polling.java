package io.scenelog.journal.kafka;

import io.scenelog.journal.Loop;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;

/** Gives a consumer its thread. */
public final class Polling {
  public static final Duration WAIT = Duration.ofSeconds(1);

  private static final Duration LOOK_AGAIN = Duration.ofMillis(20);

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

  /** The same, but the consumer joins its group only once it may: that is its first poll. */
  public static Loop loop(
      String name, KafkaConsumer<String, byte[]> consumer, BooleanSupplier mayJoin, Runnable step) {
    var joined = new AtomicBoolean();
    return loop(
        name,
        consumer,
        () -> {
          if (joined.get() || mayJoin.getAsBoolean()) {
            joined.set(true);
            step.run();
          } else {
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
          }
        });
  }
}
