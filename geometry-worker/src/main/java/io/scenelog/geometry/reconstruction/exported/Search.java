package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/** Finds curved patches among the free facets, and lets the largest have the facets in dispute. */
final class Search {
  /** Seeds are tried together in batches that grow to this size, whatever the number of cores. */
  private static final int LARGEST_BATCH = 512;

  /** A round walk of so many facets was not hemmed in, so those from next door would be alike. */
  private static final int OPEN_GROUND = 12;

  private static final int FEW_TRIANGLES = 10;
  private static final int MOST_ROUNDS = 6;
  private static final int MOST_HINTS = 4;

  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final Guesses guesses;
  private final Growth growth;
  private final Simplifying simplifying;
  private final Cancellation cancellation;

  /** For each facet, the tolerance under which its walks are known to find nothing. */
  private final double[] fruitlessBelow;

  /**
   * The patches that were let go for this run, and return unless a larger one takes their place.
   */
  private final Set<Patch> tentative = new LinkedHashSet<>();

  private final Marks ruled;
  private final Marks round;
  private final Marks faded;

  Search(Partition partition, Evidence evidence, Guesses guesses, Cancellation cancellation) {
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.guesses = guesses;
    this.growth = new Growth(partition, evidence);
    this.simplifying = new Simplifying(facets);
    this.cancellation = cancellation;
    this.fruitlessBelow = new double[facets.count()];
    this.ruled = new Marks(facets.count());
    this.round = new Marks(facets.count());
    this.faded = new Marks(facets.count());
  }

  /** Claims the sure patches until no more are found, and then the likely ones. */
  void run(double tolerance) {
    faded.clear();
    tentative.clear();
    partition.patches().stream().filter(this::tentative).forEach(tentative::add);
    tentative.forEach(partition::release);
    tentative.forEach(
        patch -> Arrays.stream(patch.facets).forEach(facet -> fruitlessBelow[facet] = 0));
    List<Patch> candidates;
    int rounds = 0;
    do {
      candidates = candidates(tolerance);
      candidates.addAll(tentative);
    } while (claim(candidates, Evidence.Verdict.SURE, tolerance) && ++rounds < MOST_ROUNDS);
    claim(candidates, Evidence.Verdict.LIKELY, tolerance);
  }

  /** Whether a patch may be a chance fit to a few vertices of a face that is rougher as a whole. */
  private boolean tentative(Patch patch) {
    return patch.type() != SurfaceType.PLANE
        && patch.facets.length <= FEW_TRIANGLES
        && Arrays.stream(patch.facets).anyMatch(facet -> facets.vertices[facet].length == 3);
  }

  private record Trial(int seed, List<Patch> patches, double misfit, int[] walked) {}

  private List<Patch> candidates(double tolerance) {
    growth.forget();
    ruled.clear();
    round.clear();
    int[] seeds = scattered(partition.freeFacets());
    List<Patch> found = new ArrayList<>();
    for (int next = 0, size = 8;
        next < seeds.length;
        size = Math.min(LARGEST_BATCH, size + size / 4)) {
      cancellation.check();
      Ints batch = new Ints();
      for (; next < seeds.length && batch.size() < size; next++) {
        int seed = seeds[next];
        if (fruitlessBelow[seed] <= tolerance
            && Walk.mayCurve(seed, partition)
            && !round.has(seed)) {
          batch.add(seed);
        }
      }
      for (Trial trial :
          Arrays.stream(batch.toArray())
              .parallel()
              .mapToObj(seed -> trial(seed, tolerance))
              .toList()) {
        follow(trial, found);
      }
    }
    return found;
  }

  private Trial trial(int seed, double tolerance) {
    List<Patch> patches = new ArrayList<>();
    double misfit = Double.POSITIVE_INFINITY;
    List<int[]> tried = new ArrayList<>();
    int[] walked = {};
    for (Walk walk : ruled.has(seed) ? List.of(Walk.ROUND) : List.of(Walk.values())) {
      if (!walk.suits(seed, facets, !patches.isEmpty())) {
        continue;
      }
      int[] own = walk.from(seed, partition);
      Arrays.sort(own);
      walked = walk == Walk.ROUND ? own : walked;
      boolean repeated =
          walk != Walk.ROUND && tried.stream().anyMatch(other -> Arrays.equals(own, other));
      if (own.length > 1 && !repeated) {
        tried.add(own);
        List<Surface> hints = walk.types.contains(SurfaceType.TORUS) ? hints(own, walk) : List.of();
        Guesses.Outcome outcome = guesses.simplest(own, walk.types, hints, tolerance);
        misfit = Math.min(misfit, outcome.misfit());
        if (outcome.patch() != null) {
          patches.add(outcome.patch());
        }
      }
    }
    return new Trial(seed, patches, misfit, walked);
  }

  private List<Surface> hints(int[] own, Walk walk) {
    return partition.neighbours(own, walk != Walk.ROUGH).stream()
        .limit(MOST_HINTS)
        .map(patch -> patch.surface)
        .toList();
  }

  private void follow(Trial trial, List<Patch> found) {
    if (!ruled.has(trial.seed())) {
      fruitlessBelow[trial.seed()] = trial.misfit();
      if (trial.patches().isEmpty() && trial.walked().length >= OPEN_GROUND) {
        discourage(facets.neighbours[trial.seed()], trial);
      }
    } else {
      // A row of a torus is a cone, so a few facets of each row look across it.
      Arrays.stream(trial.walked()).filter(ruled::has).forEach(round::add);
    }
    for (Patch seed : trial.patches()) {
      Marks covered = doublyCurved(seed) ? round : ruled;
      if (!Arrays.stream(seed.facets).allMatch(facet -> covered.has(facet) || faded.has(facet))) {
        growth.from(seed).ifPresent(patch -> offer(patch, found));
      }
    }
  }

  private void discourage(int[] seeds, Trial trial) {
    for (int seed : seeds) {
      if (Arrays.binarySearch(trial.walked(), seed) >= 0) {
        fruitlessBelow[seed] = Math.max(fruitlessBelow[seed], trial.misfit());
      }
    }
  }

  private void offer(Patch grown, List<Patch> found) {
    if (evidence.fadesOut(grown, partition::free)) {
      for (int facet : grown.facets) {
        fruitlessBelow[facet] = Math.max(fruitlessBelow[facet], 2 * grown.tolerance);
        faded.add(facet);
      }
      return;
    }
    Patch patch = simplifying.simplest(grown);
    Evidence.Verdict verdict = evidence.verdict(patch);
    if (verdict != Evidence.Verdict.NONE) {
      found.add(patch);
    }
    if (verdict == Evidence.Verdict.SURE) {
      for (int facet : patch.facets) {
        ruled.add(facet);
        if (doublyCurved(patch)) {
          round.add(facet);
        }
      }
    }
  }

  private static boolean doublyCurved(Patch patch) {
    return patch.type() == SurfaceType.SPHERE || patch.type() == SurfaceType.TORUS;
  }

  private boolean claim(List<Patch> candidates, Evidence.Verdict least, double tolerance) {
    PriorityQueue<Patch> queue =
        new PriorityQueue<>(Comparator.comparingDouble(patch -> cost(patch, tolerance)));
    queue.addAll(candidates);
    boolean any = false;
    while (!queue.isEmpty()) {
      Patch patch = queue.remove();
      int[] left = Arrays.stream(patch.facets).filter(partition::free).toArray();
      if (left.length < patch.facets.length) {
        facets.pieces(left).stream()
            .filter(piece -> piece.length > 1)
            .map(patch::on)
            .map(simplifying::simplest)
            .forEach(queue::add);
      } else if (tentative.contains(patch)) {
        partition.claim(patch);
      } else if (convincing(patch, least)) {
        partition.claim(patch);
        reopenAround(patch);
        any = true;
      }
    }
    return any;
  }

  /**
   * The numbers that it takes to give a patch's surface, for each facet that it explains. One from
   * a tighter tolerance counts as simpler than any, so that it only yields to a larger one.
   */
  private static double cost(Patch patch, double tolerance) {
    double numbers =
        patch.tolerance < tolerance
            ? Freedom.count(SurfaceType.SPHERE)
            : Freedom.count(patch.type());
    return numbers / patch.facets.length;
  }

  private boolean convincing(Patch patch, Evidence.Verdict least) {
    Evidence.Verdict verdict = evidence.verdict(patch);
    if (verdict == Evidence.Verdict.SURE) {
      evidence.learn(patch);
    }
    return verdict == Evidence.Verdict.SURE
        || (verdict.compareTo(least) >= 0 && evidence.usualSteps(patch));
  }

  /** The walks near a new patch now take other ways, so they are worth another try. */
  private void reopenAround(Patch patch) {
    Set<Integer> seen = new HashSet<>();
    int[] ring = patch.facets;
    for (int hop = 0; hop < 3; hop++) {
      Ints next = new Ints();
      for (int facet : ring) {
        for (int neighbour : facets.neighbours[facet]) {
          if (Walk.mayCurve(neighbour, partition)
              && facets.smooth(facet, neighbour)
              && seen.add(neighbour)) {
            fruitlessBelow[neighbour] = 0;
            next.add(neighbour);
          }
        }
      }
      ring = next.toArray();
    }
  }

  /** The facets in an order that jumps about, so that one batch seldom seeds a face twice. */
  private static int[] scattered(int[] facets) {
    long[] keyed = new long[facets.length];
    Arrays.setAll(keyed, index -> (long) Integer.reverse(index) << 32 | facets[index]);
    Arrays.sort(keyed);
    return Arrays.stream(keyed).mapToInt(key -> (int) key).toArray();
  }
}
