package io.scenelog.scene.merge;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.history.RestoreVersion;
import io.scenelog.contracts.history.Undo;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.scene.audit.HistoryPage;
import io.scenelog.scene.version.Revision;
import io.scenelog.scene.version.Versions;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Takes back some versions, or goes back to one. */
public final class Undoing {
  private Undoing() {}

  /**
   * The versions to take back, newest first.
   *
   * @param inEffect whether any of them has not been undone before
   */
  private record Chosen(List<Long> versions, List<Revision> revisions, boolean inEffect) {
    Merge takenFrom(Scene scene) {
      var merge = new Merge(scene.manifest(), List.of());
      revisions.forEach(revision -> merge.take(revision.after(), revision.before()));
      return merge;
    }
  }

  public static Decision<Undo.Result> undo(Scene scene, Call call, Undo arguments) {
    return Decision.query(
        lookups -> choose(lookups.index(), scene.name(), call, arguments),
        (now, chosen) -> {
          Merge merge = chosen.takenFrom(now);
          merge.refuseConflicts(
              "A later call changed that too, so nothing was undone. Undo that call as well, or use restore_version.");
          // Another undo may have taken back the same versions while these were looked up.
          if (merge.isEmpty() && !(chosen.inEffect() && chosen.takenFrom(scene).isEmpty())) {
            throw new Refusal(CONFLICT, "That is already undone.");
          }
          merge.add(new ManifestEvent.VersionsUndone(chosen.versions()));
          return merge.commit(
              changed ->
                  new Undo.Result(
                      chosen.revisions().stream().limit(Limits.PAGE).map(Revision::call).toList(),
                      changed));
        });
  }

  public static Decision<RestoreVersion.Result> restore(Scene scene, RestoreVersion call) {
    return Decision.query(
        lookups -> Versions.at(lookups.index(), scene, call.version()),
        (now, past) ->
            new Merge(now.manifest(), List.of())
                .take(now.manifest(), past)
                .commit(changed -> new RestoreVersion.Result(call.version(), changed)));
  }

  private static Chosen choose(Index index, SceneName scene, Call call, Undo arguments) {
    List<Long> versions =
        versions(index, scene, call, arguments).stream()
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    List<Revision> revisions =
        versions.stream().map(version -> Versions.revision(index, scene, version)).toList();
    return new Chosen(
        versions,
        revisions,
        IntStream.range(0, revisions.size())
            .anyMatch(
                i -> Undoable.holds(index, scene, revisions.get(i).actor(), versions.get(i))));
  }

  private static List<Long> versions(Index index, SceneName scene, Call call, Undo arguments) {
    if (arguments.callIds() != null) {
      return arguments.callIds().stream()
          .map(id -> versionMadeBy(HistoryPage.require(index, scene, id)))
          .toList();
    }
    String actor = Objects.requireNonNullElse(arguments.actor(), call.actor());
    Long since = arguments.sinceVersion();
    List<Long> versions =
        since == null
            ? Undoable.last(index, scene, actor)
            : Undoable.since(index, scene, actor, since);
    if (versions.isEmpty()) {
      throw new Refusal(
          NOT_FOUND,
          "'%s' has no change%s left to undo in this scene. get_history shows who changed what.",
          actor,
          since == null ? "" : " after version " + since);
    }
    return versions;
  }

  private static long versionMadeBy(RecordedCall call) {
    Refusal.check(
        call.edited(),
        "Call %s (%s) did not change the manifest, so there is nothing to undo.",
        call.callId(),
        call.tool());
    return call.version();
  }
}
