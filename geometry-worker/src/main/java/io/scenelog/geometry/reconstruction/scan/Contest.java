package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.mesh.Buckets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Drops the candidates that explain little which others do not, the most needless first, and gives
 * each vertex to the nearest of those that remain.
 */
final class Contest {
  static final int NOBODY = -1;

  /** In variances, like all that follows: the misfit of a vertex that lies on no surface. */
  private static final float ASTRAY = (float) (Growth.REACH * Growth.REACH);

  /** What a candidate must take off the sum of misfits, for itself and for each of its vertices. */
  private static final double PRICE = 40;

  private static final double PRICE_PER_VERTEX = 0.15;

  /** A rounded-off edge lies mostly on the faces beside it, so it cannot pay this. */
  private static final double SLIGHT_PRICE_PER_VERTEX = 2.2;

  /** A vertex is surely its owner's if any other surface is worse by this. */
  private static final float CLEAR_LEAD = 1;

  /**
   * Smaller leads count for less and less, or two copies of a surface would share out the noise.
   */
  private static final double LUCKY_LEAD = 3;

  private record Standing(int candidate, double worth) {}

  private final List<Candidate> candidates;
  private final boolean[] dropped;

  /** The claims on each vertex, as indices into the next two arrays. */
  private final Buckets claims;

  private final int[] claimants;
  private final float[] misfits;
  private final int[] owners;
  private final boolean[] sure;

  Contest(List<Candidate> candidates, int vertexCount) {
    this.candidates = candidates;
    this.dropped = new boolean[candidates.size()];
    int[] claimed = new int[candidates.stream().mapToInt(each -> each.vertices().length).sum()];
    this.claimants = new int[claimed.length];
    this.misfits = new float[claimed.length];
    for (int index = 0, at = 0; index < candidates.size(); index++) {
      Candidate candidate = candidates.get(index);
      int size = candidate.vertices().length;
      System.arraycopy(candidate.vertices(), 0, claimed, at, size);
      System.arraycopy(candidate.misfits(), 0, misfits, at, size);
      Arrays.fill(claimants, at, at + size, index);
      at += size;
    }
    this.claims = Buckets.of(claimed, vertexCount);
    this.owners = new int[vertexCount];
    this.sure = new boolean[vertexCount];
    dropNeedless();
    IntStream.range(0, vertexCount).parallel().forEach(this::award);
  }

  /** Those dropped keep their numbers, but own nothing. */
  List<Candidate> candidates() {
    return candidates;
  }

  /** Whether the same claims won an earlier contest, so that a revision has changed nothing. */
  boolean repeats(Contest earlier) {
    return winningClaims().equals(earlier.winningClaims());
  }

  /** The arrays are compared by identity: a candidate that has not moved keeps its own. */
  private Set<Object> winningClaims() {
    return IntStream.range(0, dropped.length)
        .filter(index -> !dropped[index])
        .<Object>mapToObj(index -> candidates.get(index).vertices())
        .collect(Collectors.toSet());
  }

  int owner(int vertex) {
    return owners[vertex];
  }

  /** Whether no other surface is nearly as good for a vertex as its owner. */
  boolean sure(int vertex) {
    return sure[vertex];
  }

  /** The vertices of each candidate. */
  Buckets holdings() {
    return Buckets.of(owners, candidates.size());
  }

  /**
   * A candidate's worth only rises as others go, so it is looked at again only when its turn comes.
   */
  private void dropNeedless() {
    Queue<Standing> queue = new PriorityQueue<>(Comparator.comparingDouble(Standing::worth));
    queue.addAll(IntStream.range(0, dropped.length).parallel().mapToObj(this::standing).toList());
    while (!queue.isEmpty() && queue.element().worth() < 1) {
      Standing before = queue.remove();
      Standing now = standing(before.candidate());
      if (now.worth() > before.worth()) {
        queue.add(now);
      } else {
        dropped[now.candidate()] = true;
      }
    }
  }

  /** What a candidate gains over the next best, as a multiple of its price, counted up to 1. */
  private Standing standing(int index) {
    Candidate candidate = candidates.get(index);
    int[] vertices = candidate.vertices();
    double price =
        PRICE + (candidate.slight() ? SLIGHT_PRICE_PER_VERTEX : PRICE_PER_VERTEX) * vertices.length;
    double gain = 0;
    for (int at = 0; at < vertices.length && gain < price; at++) {
      double lead = Math.max(0, bestWithout(index, vertices[at]) - candidate.misfits()[at]);
      gain += lead * lead / (lead + LUCKY_LEAD);
    }
    return new Standing(index, gain / price);
  }

  private float bestWithout(int candidate, int vertex) {
    float best = ASTRAY;
    for (int at = 0; at < claims.size(vertex); at++) {
      int claim = claims.member(vertex, at);
      if (claimants[claim] != candidate && !dropped[claimants[claim]] && misfits[claim] < best) {
        best = misfits[claim];
      }
    }
    return best;
  }

  private void award(int vertex) {
    int owner = NOBODY;
    float best = ASTRAY;
    for (int at = 0; at < claims.size(vertex); at++) {
      int claim = claims.member(vertex, at);
      if (!dropped[claimants[claim]] && misfits[claim] < best) {
        owner = claimants[claim];
        best = misfits[claim];
      }
    }
    owners[vertex] = owner;
    sure[vertex] =
        (claims.size(vertex) == 1 ? ASTRAY : bestWithout(owner, vertex)) - best > CLEAR_LEAD;
  }
}
