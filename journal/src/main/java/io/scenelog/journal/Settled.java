package io.scenelog.journal;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.EndedCall;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.tool.Catalog;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A call that has ended, as read back from the journal.
 *
 * @param number its place among the scene's settled calls, from 1
 * @param outcome null if the gateway turned it away
 */
public record Settled(
    long number,
    Call call,
    @Nullable Outcome outcome,
    @Nullable Failure failure,
    Scene before,
    Scene after) {
  private static final int BODIES_NAMED = 20;

  public EndedCall ended() {
    return new EndedCall(call, outcome, outcome == null ? failure : null);
  }

  /** As the audit trail shows it. */
  public RecordedCall recorded() {
    long version = after.manifest().version();
    return new RecordedCall(
        call.id(),
        Instant.ofEpochMilli(call.time()).toString(),
        call.actor(),
        call.tool(),
        call.arguments(),
        failure == null ? "ok" : failure.code().label(),
        failure == null ? null : failure.detail(),
        version,
        version != before.manifest().version(),
        changed(),
        call.requestId(),
        outcome == null ? null : outcome.repeats());
  }

  /**
   * Whether a gateway made it about its viewers. That is on record, but is listed only for who asks
   * for it.
   */
  public boolean housekeeping() {
    return outcome != null && outcome.file() == null && Catalog.findOffered(call.tool()).isEmpty();
  }

  public List<Event> events() {
    return outcome == null ? List.of() : outcome.events();
  }

  public List<ManifestEvent> manifestEvents() {
    return events().stream()
        .filter(ManifestEvent.class::isInstance)
        .map(ManifestEvent.class::cast)
        .toList();
  }

  /** The bodies that it added, changed or removed, each once. */
  public List<BodyKey> changedBodies() {
    return manifestEvents().stream().flatMap(event -> event.bodyKey().stream()).distinct().toList();
  }

  /** A body as the call left it, or as it was if the call removed it. */
  public Optional<Body> body(BodyKey key) {
    return after.manifest().bodies().find(key).or(() -> before.manifest().bodies().find(key));
  }

  private RecordedCall.@Nullable Changed changed() {
    List<BodyKey> keys = changedBodies();
    return keys.isEmpty()
        ? null
        : new RecordedCall.Changed(
            keys.stream()
                .limit(BODIES_NAMED)
                .flatMap(key -> body(key).stream())
                .map(Body::id)
                .toList(),
            keys.size());
  }
}
