package io.scenelog.scene.merge;

import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the bodies that a merge would give an id that another has, and lets one side keep it. */
final class IdClashes {
  private final Bodies ours;
  private final Bodies theirs;
  private final Map<BodyKey, Optional<Body>> merged;
  private final Choices choices;
  private final Set<BodyKey> moved = new HashSet<>();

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
    boolean again = true;
    while (again) {
      again = false;
      for (Body claimant : merged.values().stream().flatMap(Optional::stream).toList()) {
        Optional<Body> holder =
            ours.find(claimant.id())
                .filter(body -> !body.key().equals(claimant.key()))
                .flatMap(body -> merged.getOrDefault(body.key(), Optional.of(body)))
                .filter(body -> body.id().equals(claimant.id()));
        if (holder.isPresent()) {
          again |= settle(claimant, holder.get());
        }
      }
    }
  }

  private boolean settle(Body claimant, Body holder) {
    var conflict = new Conflict(holder.id(), null, "id");
    boolean twins = BodyMerge.alike(claimant, holder) && ours.find(claimant.key()).isEmpty();
    boolean theirsWins = !twins && choices.takesTheirs(conflict);
    Body loser = theirsWins ? holder : claimant;
    if (!moved.add(loser.key())) {
      choices.leaveOpen(conflict);
      return false;
    }
    merged.put(
        loser.key(),
        (theirsWins ? theirs : ours).find(loser.key()).map(body -> loser.withId(body.id())));
    return true;
  }
}
