package io.scenelog.scene.merge;

import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.journal.index.Index;
import io.scenelog.scene.version.Revision;
import io.scenelog.scene.version.Versions;
import java.util.List;

/**
 * One version, as undo sees it.
 *
 * @param inEffect whether it is its actor's to undo
 * @param standing whether it is also an edit of its own, and not an undo
 */
record Version(CallId call, String actor, Difference change, boolean inEffect, boolean standing) {
  static Version read(Index index, SceneName scene, long number) {
    Revision revision = Versions.revision(index, scene, number);
    boolean inEffect = Undoable.holds(index, scene, revision.actor(), number);
    return new Version(
        revision.call(),
        revision.actor(),
        Difference.by(revision.events(), revision.before(), revision.after()),
        inEffect,
        inEffect && Revision.undid(revision.events()).isEmpty());
  }

  /** The properties that it changed, of a body that it neither added nor removed. */
  List<String> changed(BodyKey body) {
    return change
        .from()
        .bodies()
        .find(body)
        .flatMap(was -> change.to().bodies().find(body).map(is -> BodyMerge.differences(was, is)))
        .orElse(List.of());
  }
}
