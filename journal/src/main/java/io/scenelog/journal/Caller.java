package io.scenelog.journal;

import static io.scenelog.contracts.error.ErrorCode.UNAVAILABLE;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.Entry;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.replica.Codec;
import io.scenelog.journal.replica.ReplicaListener;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends this process's calls, and answers each from the outcome that the replica reads back. */
final class Caller implements ReplicaListener {
  /** Time for an owner to close an expired call, or for a read's result to follow its outcome. */
  private static final long GRACE_MILLIS = 5_000;

  private final Connection connection;
  private final Codec codec;
  private final Map<CallId, Waiter> waiters = new ConcurrentHashMap<>();
  private volatile Supplier<Optional<Failure>> admission = Optional::empty;

  /**
   * A call in flight.
   *
   * @param result a read's result, which comes from its owner and not through the journal
   */
  private record Waiter(
      Call call,
      CompletableFuture<Reply> reply,
      @Nullable CompletableFuture<byte[]> result,
      AtomicLong giveUp) {}

  Caller(Connection connection, Codec codec) {
    this.connection = connection;
    this.codec = codec;
  }

  CompletableFuture<Reply> submit(Call call) {
    boolean writes = Catalog.find(call.tool()).orElseThrow().writes();
    var waiter =
        new Waiter(
            call,
            new CompletableFuture<>(),
            writes ? null : connection.mailbox().expect(call.id().value()),
            new AtomicLong(call.deadline() + GRACE_MILLIS));
    waiters.put(call.id(), waiter);
    Tracing.Span span = connection.tracing().begin(call.id(), Tracing.Stage.GATEWAY, call.tool());
    var _ =
        waiter
            .reply()
            .whenComplete(
                (reply, gone) ->
                    span.end(gone == null ? Tracing.status(reply.failure()) : "withdrawn"));
    var _ = waiter.reply().whenComplete((_, _) -> release(waiter));
    var _ =
        append(call.scene(), call)
            .exceptionally(
                thrown -> {
                  fail(
                      waiter,
                      thrown instanceof Refusal || thrown.getCause() instanceof UncheckedIOException
                          ? Faults.of(thrown)
                          : unknownOutcome("The journal did not confirm the call"));
                  return null;
                });
    return waiter.reply();
  }

  /** Never blocks: a record that must go to the blob store first is written on another thread. */
  CompletableFuture<Void> append(SceneName scene, Entry entry) {
    Optional<Failure> objection = admission.get();
    if (objection.isPresent()) {
      return CompletableFuture.failedFuture(new Refusal(objection.get()));
    }
    byte[] record = Codec.json(entry);
    if (Codec.fits(record)) {
      return connection.append(scene, record);
    }
    return CompletableFuture.supplyAsync(() -> codec.spill(record), connection.background())
        .thenCompose(pointer -> connection.append(scene, pointer));
  }

  @Override
  public void settled(Settled settled, String hash) {
    Waiter waiter = waiters.get(settled.call().id());
    Outcome outcome = settled.outcome();
    if (waiter == null || outcome == null) {
      return;
    }
    if (waiter.result() == null || outcome.failure() != null) {
      waiter.reply().complete(Reply.of(outcome, outcome.result()));
    } else {
      waiter.giveUp().set(System.currentTimeMillis() + GRACE_MILLIS);
      var _ =
          waiter
              .result()
              .thenAccept(
                  json ->
                      waiter.reply().complete(Reply.of(outcome, Json.read(json, JsonNode.class))));
    }
  }

  @Override
  public void stopped(SceneName scene, Failure damage) {
    waiters.values().stream()
        .filter(waiter -> waiter.call().scene().equals(scene))
        .forEach(waiter -> fail(waiter, damage));
  }

  void admitBy(Supplier<Optional<Failure>> objection) {
    admission = objection;
  }

  int awaited() {
    return waiters.size();
  }

  void sweep() {
    long now = System.currentTimeMillis();
    waiters.values().stream()
        .filter(waiter -> waiter.giveUp().get() < now)
        .forEach(waiter -> fail(waiter, unknownOutcome("No service answered in time")));
  }

  void close() {
    waiters.values().forEach(waiter -> fail(waiter, unknownOutcome("The server is stopping")));
  }

  /**
   * A caller that gave a requestId may come back for the result, so only the others' work is
   * stopped.
   */
  private void release(Waiter waiter) {
    Call call = waiter.call();
    waiters.remove(call.id());
    if (waiter.result() != null) {
      waiter.result().cancel(false);
    }
    if (waiter.reply().isCancelled() && call.requestId() == null) {
      var _ = append(call.scene(), new Entry.Withdrawal(call.id()));
    }
  }

  private static void fail(Waiter waiter, Failure failure) {
    waiter.reply().complete(Reply.failed(waiter.call().id(), failure));
  }

  private static Failure unknownOutcome(String cause) {
    return new Failure(
            UNAVAILABLE,
            cause
                + ", so its outcome is unknown. Send it again; with the same requestId a write cannot happen twice.")
        .with("outcomeUnknown", true);
  }
}
