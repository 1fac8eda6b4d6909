package io.scenelog.scene.selection;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.ManifestEvent.ShapeDerived;
import io.scenelog.contracts.selection.FollowElements.Reshaping;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/**
 * Keeps what each past generation of selection ids stood for, and every change of a body's shape.
 */
public final class Lineage implements Projection {
  /**
   * The body that a generation of ids belonged to, as it last was.
   *
   * @param until the version that ended the generation
   */
  record Retired(BodyKey key, Geometry geometry, long until) {}

  @Override
  public void project(Settled settled, Index index) {
    List<ManifestEvent> events = settled.manifestEvents();
    var descents = new HashMap<List<BlobHash>, BlobHash>();
    for (ManifestEvent event : events) {
      if (event instanceof ShapeDerived(BlobHash from, BlobHash to, BlobHash descent)) {
        descents.put(List.of(from, to), descent);
      }
    }
    SceneName scene = settled.call().scene();
    Manifest before = settled.before().manifest();
    Manifest after = settled.after().manifest();
    List<Body> touched =
        events.stream()
            .flatMap(event -> event.bodyKey().flatMap(before.bodies()::find).stream())
            .toList();
    for (Body old : touched) {
      int generation = before.generation(old.id());
      if (generation != after.generation(old.id())) {
        index.put(
            retired(scene, old.id(), generation),
            new Retired(old.key(), old.geometry(), after.version()));
      }
      Geometry from = old.geometry();
      Geometry to = after.bodies().find(old.key()).map(Body::geometry).orElse(from);
      if (!to.shape().equals(from.shape())) {
        BlobHash descent = descents.get(List.of(from.shape().blob(), to.shape().blob()));
        index.put(
            reshaped(scene, old.key()).and(after.version()), new Reshaping(from, to, descent));
      }
    }
  }

  static Optional<Retired> find(Index index, SceneName scene, BodyId id, int generation) {
    return index.get(retired(scene, id, generation), Retired.class);
  }

  /** The edits of a body from the end of a generation up to a version. */
  static List<Reshaping> since(Index index, SceneName scene, Retired retired, long version) {
    long most = version - retired.until() + 1;
    return index
        .ascending(reshaped(scene, retired.key()), retired.until(), most, Reshaping.class)
        .stream()
        .filter(row -> row.number() <= version)
        .map(Index.Row::value)
        .toList();
  }

  private static Key retired(SceneName scene, BodyId id, long generation) {
    return Key.of("retired", scene, id, generation);
  }

  private static Key reshaped(SceneName scene, BodyKey body) {
    return Key.of("reshaped", scene, body);
  }
}
