package io.scenelog.scene.merge;

import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** Finds the bodies that a merge would give an id that another has, and lets one side keep it. */
final class IdClashes {
  private final Bodies ours;
  private final Bodies theirs;
  private final Map<BodyKey, Optional<Body>> merged;
  private final Choices choices;
  private final Set<BodyKey> moved = new HashSet<>();

  /** Bodies that may have come to an id that is taken. */
  private final Queue<BodyKey> open = new ArrayDeque<>();

  /**
   * Works on a merge's outcome in place.
   *
   * @param merged what becomes of each body that their side touched
   */
  IdClashes(Bodies ours, Bodies theirs, Map<BodyKey, Optional<Body>> merged, Choices choices) {
    this.ours = ours;
    this.theirs = theirs;
    this.merged = merged;
    this.choices = choices;
  }

  /** A loser goes back to the id that it has on the winning side, which may be taken in turn. */
  void settle() {
    open.addAll(merged.keySet());
    while (!open.isEmpty()) {
      merged
          .getOrDefault(open.remove(), Optional.empty())
          .ifPresent(claimant -> holder(claimant).ifPresent(holder -> settle(claimant, holder)));
    }
  }

  /** Another body that has this one's id on our side, and keeps it. */
  private Optional<Body> holder(Body claimant) {
    return ours.find(claimant.id())
        .filter(body -> !body.key().equals(claimant.key()))
        .flatMap(body -> merged.getOrDefault(body.key(), Optional.of(body)))
        .filter(body -> body.id().equals(claimant.id()));
  }

  private void settle(Body claimant, Body holder) {
    var conflict = new Conflict(holder.id(), null, "id");
    boolean twins = BodyMerge.alike(claimant, holder) && ours.find(claimant.key()).isEmpty();
    boolean theirsWins = !twins && choices.takesTheirs(conflict);
    Body loser = theirsWins ? holder : claimant;
    if (!moved.add(loser.key())) {
      choices.leaveOpen(conflict);
      return;
    }
    Optional<Body> winningSide = (theirsWins ? theirs : ours).find(loser.key());
    merged.put(loser.key(), winningSide.map(body -> loser.withId(body.id())));
    winningSide.flatMap(body -> theirs.find(body.id())).ifPresent(next -> open.add(next.key()));
  }
}
