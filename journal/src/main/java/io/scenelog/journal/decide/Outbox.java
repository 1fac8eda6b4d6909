package io.scenelog.journal.decide;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.file.FileResult;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.journal.Reply;
import io.scenelog.journal.Scene;
import io.scenelog.journal.kafka.Connection;
import io.scenelog.journal.replica.Codec;
import io.scenelog.journal.replica.Head;
import io.scenelog.journal.replica.Replica;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Sends outcomes, each chained to the one before, and keeps the lanes of those not yet read back.
 * Used under the replica's lock.
 */
final class Outbox {
  private final Connection connection;
  private final Replica replica;
  private final Codec codec;
  private final Services services;
  private final Consumer<Lane.Id> sendFailed;
  private final Map<Lane.Id, Lane> lanes = new HashMap<>();

  Outbox(
      Connection connection,
      Replica replica,
      Codec codec,
      Services services,
      Consumer<Lane.Id> sendFailed) {
    this.connection = connection;
    this.replica = replica;
    this.codec = codec;
    this.services = services;
    this.sendFailed = sendFailed;
  }

  /** The scene to decide on: this service's own state as sent, and the others' as read back. */
  Scene scene(Lane.Id id) {
    Scene confirmed = replica.log(id.scene()).scene();
    Lane lane = lanes.get(id);
    return lane == null ? confirmed : confirmed.with(id.owner(), lane.state());
  }

  void succeed(Attempt attempt, List<? extends Event> events, Object result) {
    Call call = attempt.call();
    Scene after = services.apply(scene(attempt.lane()), attempt.lane().owner(), events);
    StoredFile file = result instanceof FileResult made ? made.file() : null;
    long version = after.manifest().version();
    if (attempt.tool().writes()) {
      send(
          attempt,
          after,
          link ->
              new Outcome(
                  call.id(),
                  link,
                  null,
                  List.copyOf(events),
                  version,
                  Json.tree(result),
                  file,
                  null));
    } else {
      byte[] json = Json.bytes(result);
      send(
          attempt,
          after,
          link ->
              new Outcome(call.id(), link, null, List.copyOf(events), version, null, file, null));
      onceConfirmed(
          attempt.lane(),
          () -> {
            var _ = connection.mailbox().deliver(call.replyTo(), call.id().value(), json);
          });
    }
  }

  void fail(Attempt attempt, Failure failure) {
    Scene scene = scene(attempt.lane());
    send(
        attempt,
        scene,
        link ->
            new Outcome(
                attempt.call().id(),
                link,
                failure,
                List.of(),
                scene.manifest().version(),
                null,
                null,
                null));
  }

  void repeat(Attempt attempt, Reply first) {
    send(
        attempt,
        scene(attempt.lane()),
        link ->
            new Outcome(
                attempt.call().id(),
                link,
                first.failure(),
                List.of(),
                first.version(),
                first.result(),
                first.file(),
                first.callId()));
  }

  void onceConfirmed(Lane.Id id, Runnable action) {
    Lane lane = lanes.get(id);
    if (lane == null) {
      action.run();
    } else {
      lane.onConfirmed(action);
    }
  }

  /**
   * Takes note of an outcome read back, and tells whether what is still unconfirmed can follow it.
   */
  boolean confirm(Lane.Id id, String hash) {
    Lane lane = lanes.get(id);
    if (lane == null) {
      return true;
    }
    boolean ours = lane.confirm(hash);
    if (lane.isEmpty()) {
      lanes.remove(id);
    }
    return ours;
  }

  void drop(Predicate<Lane.Id> which) {
    lanes.keySet().removeIf(which);
  }

  private void send(Attempt attempt, Scene after, Function<Outcome.Link, Outcome> outcome) {
    Lane.Id id = attempt.lane();
    Object state = Objects.requireNonNull(after.states().get(id.owner()));
    Head confirmed = replica.log(id.scene()).head(id.owner());
    Lane lane = lanes.getOrDefault(id, new Lane(state, confirmed));
    byte[] record =
        codec.encode(
            outcome.apply(
                new Outcome.Link(
                    id.owner(),
                    attempt.callHash(),
                    lane.head().hash(),
                    lane.head().length() + 1,
                    confirmed.length())));
    lane.add(Sha256.hex(record), state);
    lanes.put(id, lane);
    attempt.end();
    var _ =
        connection
            .append(id.scene(), record)
            .exceptionally(
                _ -> {
                  // The producer's thread must not wait for the lock, whose holder may be waiting
                  // for it.
                  connection.background().execute(() -> sendFailed.accept(id));
                  return null;
                });
  }
}
