package io.scenelog.scene.merge;

import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.history.MergeScene;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Settles what both sides changed, and keeps the conflicts that nobody has settled. */
final class Choices {
  private final List<MergeScene.Resolution> resolutions;
  private final Set<Conflict> open = new LinkedHashSet<>();

  Choices(List<MergeScene.Resolution> resolutions) {
    this.resolutions = resolutions;
  }

  /**
   * The side that changed a value wins. Where both did, it is the resolution's side, or ours for
   * now.
   */
  <T> T pick(Optional<T> base, T ours, T theirs, Conflict conflict) {
    if (ours.equals(theirs) || base.equals(Optional.of(theirs))) {
      return ours;
    }
    return base.equals(Optional.of(ours)) || takesTheirs(conflict) ? theirs : ours;
  }

  boolean takesTheirs(Conflict conflict) {
    Optional<MergeScene.Resolution> chosen =
        resolutions.stream()
            .filter(resolution -> resolution.settles(conflict))
            .max(Comparator.comparing(resolution -> resolution.property() != null));
    if (chosen.isEmpty()) {
      leaveOpen(conflict);
    }
    return chosen.filter(resolution -> resolution.take() == MergeScene.Side.THEIRS).isPresent();
  }

  void leaveOpen(Conflict conflict) {
    open.add(conflict);
  }

  List<Conflict> open() {
    return List.copyOf(open);
  }
}
