package io.scenelog.scene.merge;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Settled;
import io.scenelog.journal.index.Index;
import io.scenelog.journal.index.Key;
import io.scenelog.journal.index.Projection;
import io.scenelog.scene.version.Revision;
import io.scenelog.scene.version.Versions;
import java.util.List;

/**
 * Each actor's versions that are still in effect, which is what a bare {@code undo} walks back
 * through.
 */
public final class Undoable implements Projection {
  @Override
  public void project(Settled settled, Index index) {
    SceneName scene = settled.call().scene();
    String actor = settled.call().actor();
    List<ManifestEvent> events = settled.manifestEvents();
    List<Long> undone = Revision.undid(events);
    // Taking back one's own edits leaves nothing to undo; a redo, or undoing another's, is an edit.
    boolean cancelsOut = !undone.isEmpty();
    for (long version : undone) {
      Revision revision = Versions.revision(index, scene, version);
      index.delete(versions(scene, revision.actor()).and(version));
      cancelsOut &= revision.actor().equals(actor) && Revision.undid(revision.events()).isEmpty();
    }
    if (!events.isEmpty() && !cancelsOut) {
      index.put(versions(scene, actor).and(settled.after().manifest().version()), true);
    }
  }

  static List<Long> last(Index index, SceneName scene, String actor) {
    return numbers(index.descending(versions(scene, actor), Long.MAX_VALUE, 1, Boolean.class));
  }

  static List<Long> since(Index index, SceneName scene, String actor, long version) {
    return version == Long.MAX_VALUE
        ? List.of()
        : numbers(
            index.ascending(versions(scene, actor), version + 1, Long.MAX_VALUE, Boolean.class));
  }

  static boolean holds(Index index, SceneName scene, String actor, long version) {
    return index.get(versions(scene, actor).and(version), Boolean.class).isPresent();
  }

  private static List<Long> numbers(List<Index.Row<Boolean>> rows) {
    return rows.stream().map(Index.Row::number).toList();
  }

  private static Key versions(SceneName scene, String actor) {
    return Key.of("undoable", scene, actor);
  }
}
