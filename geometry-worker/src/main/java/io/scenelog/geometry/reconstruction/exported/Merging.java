package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Joins neighbouring patches that one surface explains. */
final class Merging {
  private static final List<SurfaceType> ANALYTIC =
      List.copyOf(EnumSet.range(SurfaceType.PLANE, SurfaceType.TORUS));

  private final Partition partition;
  private final Evidence evidence;
  private final Guesses guesses;

  /** For each pair that was tried, the tolerance under which it stays apart. */
  private final Map<Pair, Double> misfits = new ConcurrentHashMap<>();

  private record Pair(Patch larger, Patch smaller) {}

  Merging(Partition partition, Evidence evidence, Guesses guesses) {
    this.partition = partition;
    this.evidence = evidence;
    this.guesses = guesses;
  }

  void run(double tolerance) {
    boolean changed = true;
    while (changed) {
      changed = false;
      List<Pair> pairs = pairs(tolerance);
      List<Optional<Patch>> unions =
          pairs.parallelStream().map(pair -> union(pair, tolerance)).toList();
      for (int index = 0; index < pairs.size(); index++) {
        Pair pair = pairs.get(index);
        if (unions.get(index).isPresent()
            && partition.holds(pair.larger())
            && partition.holds(pair.smaller())) {
          partition.claim(unions.get(index).get());
          changed = true;
        }
      }
    }
  }

  private List<Pair> pairs(double tolerance) {
    List<Pair> pairs = new ArrayList<>();
    Set<Patch> done = new HashSet<>();
    for (Patch patch : partition.patches()) {
      done.add(patch);
      for (Patch other : partition.neighbours(patch.facets, true)) {
        Pair pair = new Pair(patch, other);
        if (!done.contains(other) && misfits.getOrDefault(pair, 0.0) <= tolerance) {
          pairs.add(pair);
        }
      }
    }
    return pairs;
  }

  private Optional<Patch> union(Pair pair, double tolerance) {
    Patch larger = pair.larger();
    Patch smaller = pair.smaller();
    int[] both =
        IntStream.concat(Arrays.stream(larger.facets), Arrays.stream(smaller.facets)).toArray();
    Facets facets = partition.facets;
    double apart = facets.points(smaller.facets).farthest(larger.surface);
    if (apart <= tolerance
        && facets.outward(smaller.facets, larger.surface) == larger.outward
        && hugs(larger.surface, pair, smaller, tolerance)) {
      return Optional.of(larger.on(both));
    }
    Guesses.Outcome outcome =
        guesses.simplest(both, ANALYTIC, List.of(larger.surface, smaller.surface), tolerance);
    misfits.put(pair, Math.min(apart, outcome.misfit()));
    return Optional.ofNullable(outcome.patch())
        .filter(union -> hugs(union.surface, pair, union, tolerance))
        .filter(union -> evidence.verdict(union) != Evidence.Verdict.NONE);
  }

  /** Whether a patch's facets follow a surface, and do not just have their corners on it. */
  private boolean hugs(Surface surface, Pair pair, Patch patch, double tolerance) {
    double usual =
        Math.max(evidence.greatestSag(pair.smaller()), evidence.greatestSag(pair.larger()));
    return Arrays.stream(patch.facets)
        .allMatch(facet -> partition.facets.sag(facet, surface) <= 2 * usual + tolerance);
  }
}
