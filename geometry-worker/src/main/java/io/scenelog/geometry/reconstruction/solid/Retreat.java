package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.geometry.reconstruction.solid.RegionTopology.Chain;
import io.scenelog.geometry.reconstruction.solid.edge.Course;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives up a little exactness around each face that failed, and nowhere else. */
final class Retreat {
  /** After so many drafts, a face that fails has all its edges traced at once. */
  private static final int PATIENT_DRAFTS = 8;

  /** In reaches: a scan's tile that is narrower is only the blur between its neighbours. */
  private static final double BLUR = 0.3;

  private final Tiling tiling;
  private final Tolerances tolerances;
  private final Restraint[] restraints;
  private int drafts;

  Retreat(Tiling tiling, Tolerances tolerances) {
    this.tiling = tiling;
    this.tolerances = tolerances;
    this.restraints = new Restraint[3 * tiling.mesh().triangleCount()];
    Arrays.fill(restraints, Restraint.FREE);
  }

  Draft draft() {
    drafts++;
    return new Draft(tiling, restraints, tolerances);
  }

  /** Small tiles go first, as they are usually what makes their large neighbours fail. */
  void from(Draft draft, Collection<Integer> failed) {
    Set<Integer> changed = new HashSet<>();
    Map<Chain, Restraint> tightened = new HashMap<>();
    for (int tile :
        failed.stream().distinct().sorted(Comparator.comparingDouble(draft::area)).toList()) {
      List<Chain> all = chains(draft, tile);
      Set<Integer> tangled = draft.tangled(tile);
      List<Chain> blamed =
          tangled.isEmpty()
              ? all
              : tangled.stream().map(draft.skeleton().topology().chains()::get).toList();
      if (changed.contains(tile)) {
        continue;
      }
      if (tiling.support(tile) == null || blur(draft, tile, all)) {
        tiling.dissolve(tile, draft.triangles(tile));
        changed.add(tile);
        changed.add(tiling.tileOf(draft.triangles(tile)[0]));
        continue;
      }
      List<Chain> open =
          blamed.stream()
              .filter(
                  chain ->
                      !tightened.containsKey(chain)
                          && !changed.contains(chain.left())
                          && !changed.contains(chain.right()))
              .toList();
      boolean helped = open.size() < blamed.size();
      if (helped && (tangled.isEmpty() || drafts < PATIENT_DRAFTS)) {
        continue;
      }
      if (!tighten(draft.skeleton(), blamed, tightened)
          && !tighten(draft.skeleton(), all, tightened)) {
        tiling.demote(tile, draft.triangles(tile));
        changed.add(tile);
      }
    }
    tightened.forEach(this::restrain);
  }

  private boolean blur(Draft draft, int tile, List<Chain> chains) {
    double outline =
        chains.stream()
            .mapToDouble(chain -> Course.length(draft.skeleton().topology().points(chain)))
            .sum();
    return tolerances.scan() && 2 * draft.area(tile) < BLUR * tolerances.reach() * outline;
  }

  private static List<Chain> chains(Draft draft, int tile) {
    RegionTopology topology = draft.skeleton().topology();
    return topology.loops(tile).stream()
        .flatMap(List::stream)
        .map(side -> topology.chains().get(side.chain()))
        .toList();
  }

  /** Takes the gentlest step that is left for these chains, if there is any. */
  private boolean tighten(Skeleton skeleton, List<Chain> chains, Map<Chain, Restraint> tightened) {
    Map<Restraint, List<Chain>> steps = new EnumMap<>(Restraint.class);
    for (Chain chain : chains) {
      Restraint now = skeleton.restraint(chain);
      if (now != Restraint.TRACED) {
        Restraint next =
            now == Restraint.FREE && skeleton.isShort(chain)
                ? Restraint.COLLAPSED
                : Restraint.PINNED;
        steps
            .computeIfAbsent(
                now == Restraint.PINNED || drafts > PATIENT_DRAFTS ? Restraint.TRACED : next,
                _ -> new ArrayList<>())
            .add(chain);
      }
    }
    steps.entrySet().stream()
        .findFirst()
        .ifPresent(step -> step.getValue().forEach(chain -> tightened.put(chain, step.getKey())));
    return !steps.isEmpty();
  }

  private void restrain(Chain chain, Restraint restraint) {
    for (int half : chain.halfEdges()) {
      restraints[half] = restraint;
      restraints[tiling.mesh().twin(half)] = restraint;
    }
  }
}
