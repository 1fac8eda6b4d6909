package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.solid.RegionTopology.Chain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One step back from a draft: it gives up a little exactness around each face that failed. */
final class Retreat {
  /** After so many drafts, the edges to blame are traced at once. */
  private static final int PATIENT_DRAFTS = 8;

  /** After so many, a face that fails is given up instead of peeled. */
  private static final int PEELING_DRAFTS = 16;

  private final Tiling tiling;
  private final Draft draft;
  private final RegionTopology topology;
  private final int drafts;

  /** The tiles that no longer have the triangles that they had in the draft. */
  private final Set<Integer> changed = new HashSet<>();

  private final Map<Chain, Restraint> tightened = new HashMap<>();

  /** The count of drafts includes this one. */
  Retreat(Tiling tiling, Draft draft, int drafts) {
    this.tiling = tiling;
    this.draft = draft;
    this.topology = draft.skeleton().topology();
    this.drafts = drafts;
  }

  /** Changes the tiling and the half-edges' restraints. */
  void from(Collection<Integer> failed, Restraint[] restraints) {
    // Small tiles go first, as they are usually what makes their large neighbours fail.
    for (int tile :
        failed.stream()
            .distinct()
            .sorted(Comparator.comparingInt(tile -> draft.triangles(tile).length))
            .toList()) {
      if (!changed.contains(tile)) {
        mend(tile);
      }
    }
    tightened.forEach(
        (chain, restraint) -> {
          for (int half : chain.halfEdges()) {
            restraints[half] = restraint;
            restraints[tiling.mesh().twin(half)] = restraint;
          }
        });
  }

  private void mend(int tile) {
    int[] triangles = draft.triangles(tile);
    if (tiling.support(tile) == null || tiling.blur(triangles)) {
      dissolve(tile);
      return;
    }
    List<Chain> tangled = draft.tangled(tile).stream().map(topology.chains()::get).toList();
    List<Chain> blamed = tangled.isEmpty() ? chains(tile) : tangled;
    List<Chain> untouched = blamed.stream().filter(this::untouched).toList();
    if (untouched.size() < blamed.size() && (drafts < PATIENT_DRAFTS || untouched.isEmpty())) {
      return; // What was done for a neighbour may be enough.
    }
    List<Integer> blurs =
        untouched.stream()
            .map(chain -> chain.left() == tile ? chain.right() : chain.left())
            .distinct()
            .filter(other -> tiling.support(other) != null && tiling.blur(draft.triangles(other)))
            .toList();
    if (!tangled.isEmpty() && !blurs.isEmpty()) {
      dissolve(blurs.getFirst());
    } else if (!tighten(untouched)) {
      changed.add(tile);
      if (tangled.isEmpty() || drafts > PEELING_DRAFTS) {
        tiling.demote(triangles);
      } else {
        CleanMesh mesh = tiling.mesh();
        tiling.peel(
            triangles,
            tangled.stream()
                .flatMapToInt(chain -> Arrays.stream(chain.halfEdges()))
                .flatMap(half -> IntStream.of(mesh.from(half), mesh.to(half))));
      }
    }
  }

  private void dissolve(int tile) {
    tiling.dissolve(draft.triangles(tile));
    changed.add(tile);
    Arrays.stream(draft.triangles(tile)).map(tiling::tileOf).forEach(changed::add);
  }

  private boolean untouched(Chain chain) {
    return !tightened.containsKey(chain)
        && !changed.contains(chain.left())
        && !changed.contains(chain.right());
  }

  private List<Chain> chains(int tile) {
    return topology.loops(tile).stream()
        .flatMap(List::stream)
        .map(side -> topology.chains().get(side.chain()))
        .toList();
  }

  /** Takes the gentlest step that is left for these chains, if there is any. */
  private boolean tighten(List<Chain> chains) {
    Map<Restraint, List<Chain>> steps = new EnumMap<>(Restraint.class);
    for (Chain chain : chains) {
      next(chain).ifPresent(step -> steps.computeIfAbsent(step, _ -> new ArrayList<>()).add(chain));
    }
    steps.entrySet().stream()
        .findFirst()
        .ifPresent(step -> step.getValue().forEach(chain -> tightened.put(chain, step.getKey())));
    return !steps.isEmpty();
  }

  private Optional<Restraint> next(Chain chain) {
    Restraint now = draft.skeleton().restraint(chain);
    if (now == Restraint.TRACED) {
      return Optional.empty();
    }
    if (now == Restraint.PINNED || drafts > PATIENT_DRAFTS) {
      return Optional.of(Restraint.TRACED);
    }
    return Optional.of(
        now == Restraint.FREE && draft.skeleton().isShort(chain)
            ? Restraint.COLLAPSED
            : Restraint.PINNED);
  }
}
