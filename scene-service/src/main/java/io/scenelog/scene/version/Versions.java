package io.scenelog.scene.version;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Scene;
import io.scenelog.journal.Settled;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each version's events, and now and then a whole manifest, so that reading a version costs
 * its size and not the length of the history. A larger scene is kept whole less often, which keeps
 * the cost of an edit constant.
 */
public final class Versions implements Projection {
  private static final int LEAST_KEYFRAME_INTERVAL = 256;
  private static final int EVENTS_OF_SMALL_EDIT = 2;

  private record Changes(CallId call, String actor, List<ManifestEvent> events) {}

  @Override
  public void project(Settled settled, Index index) {
    List<ManifestEvent> events = settled.manifestEvents();
    if (events.isEmpty()) {
      return;
    }
    SceneName scene = settled.call().scene();
    Manifest after = settled.after().manifest();
    index.put(
        changes(scene).and(after.version()),
        new Changes(settled.call().id(), settled.call().actor(), events));
    index.put(
        replaced(scene).and(after.version()),
        Revision.touchedBy(events, settled.before().manifest()));
    int interval =
        Math.max(
            LEAST_KEYFRAME_INTERVAL,
            Integer.highestOneBit(after.bodies().size() + after.items().size()));
    // A large edit draws a lot for each of its events, so a run of them gets keyframes as often.
    int lot = Math.floorMod(settled.call().id().value().hashCode(), interval);
    if (after.version() % interval == 0 || lot < events.size() - EVENTS_OF_SMALL_EDIT) {
      index.put(keyframes(scene).and(after.version()), true);
      index.put(keyframe(scene, after.version()), after);
    }
  }

  /** Goes on with the manifest at a version, or with the present one if none is named. */
  public static <R> Decision<R> reading(
      Scene scene, @Nullable Long version, Function<Manifest, Decision<R>> then) {
    if (version == null || version == scene.manifest().version()) {
      return then.apply(scene.manifest());
    }
    return Decision.query(
        lookups -> at(lookups.index(), scene, version), (_, manifest) -> then.apply(manifest));
  }

  /** The manifest as it was at a version. For use in a query. */
  public static Manifest at(Index index, Scene scene, long version) {
    long present = scene.manifest().version();
    if (version > present) {
      throw new Refusal(
          NOT_FOUND,
          "There is no version %d: scene '%s' is at version %d.",
          version,
          scene.name(),
          present);
    }
    return version == present ? scene.manifest() : replay(index, scene.name(), version);
  }

  /** The manifest at a version that the scene is known to have reached. */
  public static Manifest replay(Index index, SceneName scene, long version) {
    long keyframe =
        index.descending(keyframes(scene), version, 1, Boolean.class).stream()
            .mapToLong(Index.Row::number)
            .findFirst()
            .orElse(0);
    Waypoints waypoints =
        Waypoints.from(
            index,
            scene,
            keyframe,
            at -> index.get(keyframe(scene, at), Manifest.class).orElse(Manifest.EMPTY));
    Manifest manifest = waypoints.atOrBefore(version);
    for (Index.Row<Changes> row :
        index.ascending(
            changes(scene), manifest.version() + 1, version - manifest.version(), Changes.class)) {
      manifest = manifest.applyAll(row.value().events());
      waypoints.pass(manifest);
    }
    return manifest;
  }

  /** What made a version that the scene is known to have reached. */
  public static Revision revision(Index index, SceneName scene, long version) {
    Changes changes = index.get(changes(scene).and(version), Changes.class).orElseThrow();
    return new Revision(
        changes.call(),
        changes.actor(),
        changes.events(),
        index.get(replaced(scene).and(version), Manifest.class).orElseThrow());
  }

  private static Key changes(SceneName scene) {
    return Key.of("changes", scene);
  }

  private static Key replaced(SceneName scene) {
    return Key.of("replaced", scene);
  }

  private static Key keyframe(SceneName scene, long version) {
    return Key.of("keyframe", scene, version);
  }

  private static Key keyframes(SceneName scene) {
    return Key.of("keyframes", scene);
  }
}
