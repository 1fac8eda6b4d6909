package io.scenelog.journal;

import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.log.Outcome;
import io.scenelog.contracts.manifest.ManifestEvent;
import java.util.List;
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
  public List<Event> events() {
    return outcome == null ? List.of() : outcome.events();
  }

  public List<ManifestEvent> manifestEvents() {
    return events().stream()
        .filter(ManifestEvent.class::isInstance)
        .map(ManifestEvent.class::cast)
        .toList();
  }
}
