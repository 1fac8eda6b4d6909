package io.scenelog.scene.merge;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.history.RestoreVersion;
import io.scenelog.contracts.history.Undo;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.index.Index;
import io.scenelog.scene.audit.HistoryPage;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Takes back some versions, or goes back to one. */
public final class Undoing {
  private Undoing() {}

  /** The versions to take back, by number, and what others have changed of them since. */
  private record Chosen(NavigableMap<Long, Version> versions, List<Conflict> overwritten) {
    Merge takenFrom(Manifest scene, Choices choices) {
      var merge = new Merge(scene, choices);
      versions.reversed().values().forEach(version -> merge.take(version.change().reversed()));
      return merge;
    }

    /** Whether they are in effect, and yet there is nothing in them to take back. */
    boolean changeNothingIn(Manifest scene) {
      return versions.values().stream().anyMatch(Version::inEffect)
          && takenFrom(scene, new Choices()).isEmpty();
    }
  }

  public static Decision<Undo.Result> undo(Scene scene, Call call, Undo arguments) {
    return Drafts.decide(
        scene,
        lookups -> choose(lookups.index(), scene, call, arguments),
        (now, chosen) -> {
          var choices = new Choices();
          Merge merge = chosen.takenFrom(now, choices);
          chosen.overwritten().forEach(choices::leaveOpen);
          choices.refuseOpen(
              "A later call changed that too, so nothing was undone. Undo that call as well, or use restore_version.");
          // Another undo may have taken back the same versions while these were looked up.
          if (merge.isEmpty() && !chosen.changeNothingIn(scene.manifest())) {
            throw new Refusal(CONFLICT, "That is already undone.");
          }
          NavigableMap<Long, Version> newestFirst = chosen.versions().reversed();
          merge.add(new ManifestEvent.VersionsUndone(List.copyOf(newestFirst.keySet())));
          return merge.commit(
              changed ->
                  new Undo.Result(
                      newestFirst.values().stream().limit(Limits.PAGE).map(Version::call).toList(),
                      newestFirst.size(),
                      changed));
        });
  }

  public static Decision<RestoreVersion.Result> restore(Scene scene, RestoreVersion call) {
    return Drafts.decide(
        scene,
        lookups -> Versions.at(lookups.index(), scene, call.version()),
        (now, past) ->
            new Merge(now, new Choices())
                .take(Difference.between(now, past))
                .commit(changed -> new RestoreVersion.Result(call.version(), changed)));
  }

  private static Chosen choose(Index index, Scene scene, Call call, Undo arguments) {
    var versions = new TreeMap<Long, Version>();
    for (long number : versions(index, scene.name(), call, arguments)) {
      versions.computeIfAbsent(number, _ -> Version.read(index, scene.name(), number));
    }
    return new Chosen(versions, Overwrites.find(index, scene, versions));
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
