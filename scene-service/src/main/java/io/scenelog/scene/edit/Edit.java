package io.scenelog.scene.edit;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.decide.Decision;
import java.util.ArrayList;
import java.util.List;

/** The events of one new version, gathered in order. */
public final class Edit {
  private final List<ManifestEvent> events = new ArrayList<>();

  public Edit(Manifest scene) {
    events.add(new ManifestEvent.VersionOpened(scene.version() + 1));
  }

  /** Refuses an edit that would leave too many bodies. */
  public static void checkRoom(Manifest scene, int moreBodies) {
    if (scene.bodies().size() + moreBodies > Limits.BODIES) {
      throw new Refusal(
          TOO_LARGE,
          "A scene holds at most %,d bodies; this one has %,d, and %,d more were asked for. Use another scene.",
          Limits.BODIES,
          scene.bodies().size(),
          moreBodies);
    }
  }

  @CanIgnoreReturnValue
  public Edit add(ManifestEvent event) {
    events.add(event);
    return this;
  }

  public <R> Decision<R> reply(R result) {
    return Decision.emit(events, result);
  }
}
