package io.scenelog.journal.job;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.job.JobOrder;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Envelope;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.kafka.Parcel;
import io.scenelog.journal.kafka.Topic;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Sends jobs to the workers, in turn over the topic's partitions. */
public final class Jobs {
  /** The call that a job is for, so that the worker can trace it and take actors in turn. */
  public static final ScopedValue<Call> FOR_CALL = ScopedValue.newInstance();

  /** How long a job may wait for a worker, on top of its own time limit. */
  private static final Duration QUEUEING = Duration.ofSeconds(Tool.JOB_SECONDS);

  private final Connection connection;
  private final AtomicInteger turn = new AtomicInteger(ThreadLocalRandom.current().nextInt());

  public Jobs(Connection connection) {
    this.connection = connection;
  }

  public <R> CompletableFuture<R> run(Job<R> job) {
    var result = new CompletableFuture<R>();
    Call call = FOR_CALL.isBound() ? FOR_CALL.get() : null;
    connection
        .background()
        .execute(
            () -> {
              try {
                send(job, call, result);
              } catch (RuntimeException e) {
                result.completeExceptionally(e);
              }
            });
    return result;
  }

  private <R> void send(Job<R> job, @Nullable Call call, CompletableFuture<R> result) {
    JobOrder order = JobOrder.of(job);
    Duration patience = order.timeLimit().plus(QUEUEING);
    var message =
        new JobMessage.Order(
            order.type(),
            Parcel.of(order.job(), connection.blobs()),
            order.timeLimit().toMillis(),
            connection.mailbox().address(),
            System.currentTimeMillis() + patience.toMillis(),
            call == null ? "" : Visitor.shareOf(call.actor()),
            call == null ? null : call.id());
    Topic topic = connection.topics().jobs();
    TopicPartition partition = topic.partitionInTurn(turn.getAndIncrement());
    String id = CallId.next().value();

    CompletableFuture<byte[]> answer =
        connection.mailbox().expect(id).orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS);
    var _ =
        answer
            .thenApply(job::read)
            .whenComplete(
                (value, thrown) -> {
                  if (thrown == null) {
                    result.complete(value);
                  } else {
                    result.completeExceptionally(
                        thrown.getCause() instanceof TimeoutException ? unavailable() : thrown);
                  }
                });
    var _ =
        connection
            .send(partition, id, Json.bytes(new JobMessage(Envelope.FORMAT, message)))
            .exceptionallyAsync(
                _ -> {
                  answer.completeExceptionally(unavailable());
                  return null;
                },
                connection.background());
    var _ =
        result.whenComplete(
            (_, _) -> {
              if (result.isCancelled() && answer.cancel(false)) {
                var _ =
                    connection.send(
                        partition, id, Json.bytes(new JobMessage(Envelope.FORMAT, null)));
              }
            });
  }

  private static Refusal unavailable() {
    return new Refusal(
        UNAVAILABLE, "No geometry worker took the job, so nothing changed. Try again.");
  }
}
