package io.scenelog.journal.replica;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.journal.Loop;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.Polling;
import io.scenelog.journal.kafka.Topic;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Feeds the replica from every partition of the journal, and knows whether it is up to date. */
public final class Follower implements AutoCloseable {
  /**
   * The replica counts as current for this long after the last moment whose whole journal it holds.
   */
  private static final Duration FRESH = Duration.ofSeconds(8);

  private final Connection connection;
  private final Replica replica;
  private final Topic topic;
  private final Queue<Goal> goals = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean probing = new AtomicBoolean();
  private final AtomicLong currentUntil = new AtomicLong(System.nanoTime());
  private volatile long[] knownEnds = {};
  private @Nullable Loop loop;
  private boolean positioned;

  private record Goal(long[] ends, CompletableFuture<Void> reached) {}

  public Follower(Connection connection, Replica replica) {
    this.connection = connection;
    this.replica = replica;
    topic = connection.topics().journal();
  }

  public void start() {
    KafkaConsumer<String, byte[]> consumer = connection.reader();
    consumer.assign(topic.allPartitions());
    loop = Polling.loop("journal", consumer, () -> poll(consumer));
  }

  public CompletableFuture<Void> catchUp() {
    long asked = System.nanoTime();
    return connection
        .journalEnds()
        .thenCompose(
            ends -> {
              knownEnds = ends;
              var goal = new Goal(ends, new CompletableFuture<>());
              goals.add(goal);
              announce();
              return goal.reached();
            })
        .thenRunAsync(
            () ->
                currentUntil.accumulateAndGet(asked + FRESH.toNanos(), (a, b) -> a - b > 0 ? a : b),
            connection.background());
  }

  /** Renews {@link #current}, for as long as Kafka answers and the replica keeps up. */
  public void probe() {
    if (probing.compareAndSet(false, true)) {
      var _ = catchUp().whenComplete((_, _) -> probing.set(false));
    } else {
      var _ = connection.journalEnds().thenAccept(ends -> knownEnds = ends);
    }
  }

  public long lag() {
    long[] ends = knownEnds;
    return IntStream.range(0, ends.length)
        .mapToLong(partition -> Math.max(0, ends[partition] - replica.position(partition)))
        .sum();
  }

  public boolean current() {
    return currentUntil.get() - System.nanoTime() > 0;
  }

  @Override
  public void close() {
    if (loop != null) {
      loop.close();
    }
  }

  private void poll(KafkaConsumer<String, byte[]> consumer) {
    if (!positioned) {
      for (TopicPartition partition : topic.allPartitions()) {
        consumer.seek(partition, replica.position(partition.partition()));
      }
    }
    // If a record fails, the next poll starts again from what the replica really holds.
    positioned = false;
    for (ConsumerRecord<String, byte[]> record : consumer.poll(Polling.WAIT)) {
      if (topic.partitionOf(record.key()) != record.partition()) {
        throw new IllegalStateException(
            "The partition count of "
                + topic.name()
                + " has changed, which breaks the order of its scenes. Restore a backup into a new topic.");
      }
      replica.fold(
          record.partition(), record.offset(), new SceneName(record.key()), record.value());
    }
    positioned = true;
    announce();
  }

  private void announce() {
    for (Goal goal : List.copyOf(goals)) {
      if (IntStream.range(0, goal.ends().length)
          .allMatch(partition -> replica.position(partition) >= goal.ends()[partition])) {
        goals.remove(goal);
        goal.reached().complete(null);
      }
    }
  }
}
