package io.scenelog.journal.job;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.journal.Faults;
import io.scenelog.journal.Loop;
import io.scenelog.journal.Tracing;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.Mailbox;
import io.scenelog.journal.kafka.Polling;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * The worker role: takes a share of the jobs topic and runs its jobs side by side. The group's
 * offset stays at the oldest job not yet answered, so the jobs of a worker that dies go to another.
 */
public final class JobIntake implements AutoCloseable, ConsumerRebalanceListener {
  public static final String GROUP = "workers";

  /** Beyond this many, jobs wait in Kafka, where they show as lag. */
  private static final int HELD_JOBS = 512;

  private static final long COMMIT_NANOS = Duration.ofSeconds(1).toNanos();

  private final Connection connection;
  private final JobRunner runner;
  private final KafkaConsumer<String, byte[]> consumer;
  private final Map<String, Held> held = new ConcurrentHashMap<>();
  private final Map<TopicPartition, Long> read = new HashMap<>();
  private final Loop loop;
  private Map<TopicPartition, OffsetAndMetadata> committed = Map.of();
  private long committedAt = System.nanoTime();
  private volatile boolean ready;

  private record Held(TopicPartition partition, long offset, CompletableFuture<byte[]> result) {}

  private JobIntake(Connection connection, JobRunner runner, BooleanSupplier mayJoin) {
    this.connection = connection;
    this.runner = runner;
    consumer = connection.member(GROUP);
    consumer.subscribe(List.of(connection.topics().jobs().name()), this);
    loop = Polling.loop("job-intake", consumer, mayJoin, this::poll);
  }

  public static JobIntake start(Connection connection, JobRunner runner) {
    return startWhen(() -> true, connection, runner);
  }

  /** Leaves the jobs to the other workers until the runner can run them. */
  public static JobIntake startWhen(BooleanSupplier able, Connection connection, JobRunner runner) {
    return new JobIntake(connection, runner, able);
  }

  public boolean ready() {
    return ready;
  }

  /** The jobs that are running or queued here. */
  public int held() {
    return held.size();
  }

  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    ready = true;
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    commit();
    onPartitionsLost(partitions);
  }

  @Override
  public void onPartitionsLost(Collection<TopicPartition> partitions) {
    partitions.forEach(read::remove);
  }

  /** Leaves the group, and goes on with the jobs that it holds. */
  public void stopTaking() {
    loop.close();
  }

  @Override
  public void close() {
    stopTaking();
    // Unanswered, they go to the next worker instead of failing with this one.
    held.values().forEach(job -> job.result().cancel(true));
  }

  private void poll() {
    boolean full = held.size() >= HELD_JOBS;
    if (full) {
      consumer.pause(consumer.assignment());
    } else {
      consumer.resume(consumer.paused());
    }
    for (ConsumerRecord<String, byte[]> record :
        consumer.poll(full ? Duration.ofMillis(20) : Polling.WAIT)) {
      var partition = new TopicPartition(record.topic(), record.partition());
      read.put(partition, record.offset() + 1);
      JobMessage.Order order = Json.read(record.value(), JobMessage.class).order();
      if (order == null) {
        Optional.ofNullable(held.get(record.key())).ifPresent(job -> job.result().cancel(true));
      } else if (awaited(order) && !held.containsKey(record.key())) {
        take(record.key(), order, new Held(partition, record.offset(), start(order)));
      }
    }
    if (System.nanoTime() - committedAt > COMMIT_NANOS) {
      commit();
    }
  }

  private boolean awaited(JobMessage.Order order) {
    return order.expires() > System.currentTimeMillis()
        && !connection.mailbox().abandoned(order.replyTo());
  }

  private CompletableFuture<byte[]> start(JobMessage.Order order) {
    try {
      return runner.run(
          new JobOrder(
              order.type(),
              order.job().open(connection.blobs()),
              Duration.ofMillis(order.timeLimitMillis()),
              order.actor()));
    } catch (RuntimeException e) {
      return CompletableFuture.failedFuture(e);
    }
  }

  private void take(String id, JobMessage.Order order, Held job) {
    held.put(id, job);
    if (order.call() != null) {
      Tracing.Span span =
          connection.tracing().begin(order.call(), Tracing.Stage.WORKER, order.type());
      var _ =
          job.result()
              .whenComplete(
                  (_, thrown) ->
                      span.end(
                          thrown == null
                              ? "ok"
                              : Refusal.behind(thrown)
                                  .map(refusal -> refusal.failure().code().label())
                                  .orElse("stopped")));
    }
    Mailbox mailbox = connection.mailbox();
    var _ =
        job.result()
            .thenComposeAsync(
                json -> mailbox.deliver(order.replyTo(), id, json), connection.background())
            .exceptionallyCompose(
                thrown ->
                    job.result().isCancelled()
                        ? CompletableFuture.completedFuture(null)
                        : mailbox.deliver(order.replyTo(), id, Faults.of(thrown)))
            .whenComplete((_, _) -> held.remove(id));
  }

  private void commit() {
    var done = new HashMap<>(read);
    held.values()
        .forEach(
            job ->
                done.computeIfPresent(
                    job.partition(), (_, offset) -> Math.min(offset, job.offset())));
    Map<TopicPartition, OffsetAndMetadata> offsets =
        done.entrySet().stream()
            .collect(
                Collectors.toMap(
                    Map.Entry::getKey, entry -> new OffsetAndMetadata(entry.getValue())));
    if (!offsets.equals(committed)) {
      committed = offsets;
      // Kafka does not try again, and finished jobs would show as lag until the next one came.
      consumer.commitAsync(
          offsets,
          (_, failure) -> {
            if (failure != null) {
              committed = Map.of();
            }
          });
    }
    committedAt = System.nanoTime();
  }
}
