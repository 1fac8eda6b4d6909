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
    if (events.isEmpty()) {
      return;
    }
    long made = settled.after().manifest().version();
    List<Revision> revisions =
        undone.stream().map(version -> Versions.revision(index, scene, version)).toList();
    // Taking back one's own edits leaves nothing to undo; a redo, or undoing another's, is an edit.
    boolean cancelsOut =
        !undone.isEmpty()
            && revisions.stream().allMatch(revision -> revision.actor().equals(actor))
            && undone.stream().allMatch(version -> isEdit(index, scene, version));
    if (cancelsOut) {
      index.put(cancelling(scene).and(made), true);
      revisions.forEach(revision -> reinstate(index, scene, Revision.undid(revision.events())));
    } else {
      index.put(versions(scene, actor).and(made), true);
    }
    for (int i = 0; i < undone.size(); i++) {
      index.delete(versions(scene, revisions.get(i).actor()).and(undone.get(i)));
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

  /** The edits that an undo took back are their authors' again once it is itself undone. */
  private static void reinstate(Index index, SceneName scene, List<Long> undone) {
    for (long version : undone) {
      if (isEdit(index, scene, version)) {
        String author = Versions.revision(index, scene, version).actor();
        index.put(versions(scene, author).and(version), true);
      }
    }
  }

  private static boolean isEdit(Index index, SceneName scene, long version) {
    return index.get(cancelling(scene).and(version), Boolean.class).isEmpty();
  }

  private static Key cancelling(SceneName scene) {
    return Key.of("cancelling", scene);
  }

  private static List<Long> numbers(List<Index.Row<Boolean>> rows) {
    return rows.stream().map(Index.Row::number).toList();
  }

  private static Key versions(SceneName scene, String actor) {
    return Key.of("undoable", scene, actor);
  }
}
