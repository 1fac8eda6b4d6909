package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.surface.Starts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * The stretches that growth made little of. A small, doubly curved face is hard to find from a
 * seed, but easy once its neighbours can lend it an axis.
 */
final class Gaps {
  private static final int LEAST_SIZE = 15;

  /** A holding of fewer vertices may be just a fragment of a face. */
  private static final int FRAGMENT = 150;

  private Gaps() {}

  /** Each stretch of fragments and unowned vertices, as if it were one holding. */
  static List<Holding> among(Map<Integer, Holding> holdings, Cloud cloud, Contest contest) {
    boolean[] fragment = new boolean[contest.candidates().size()];
    holdings.forEach(
        (candidate, holding) -> fragment[candidate] = holding.owned().length < FRAGMENT);
    IntPredicate open =
        vertex -> contest.owner(vertex) == Contest.NOBODY || fragment[contest.owner(vertex)];
    BitSet seen = new BitSet(cloud.count());
    List<Holding> gaps = new ArrayList<>();
    for (int vertex = 0; vertex < cloud.count(); vertex++) {
      if (open.test(vertex) && !seen.get(vertex)) {
        int[] stretch = stretch(cloud, vertex, open, seen);
        if (stretch.length >= LEAST_SIZE) {
          Sheet flat = Sheet.of(Starts.plane(cloud.points(stretch), Vec3.Z), cloud, stretch);
          gaps.add(Holding.ofGap(flat, stretch, Contacts.of(cloud, contest, flat, stretch, open)));
        }
      }
    }
    return gaps;
  }

  private static int[] stretch(Cloud cloud, int start, IntPredicate open, BitSet seen) {
    Ints found = new Ints();
    found.add(start);
    seen.set(start);
    for (int at = 0; at < found.size(); at++) {
      for (int way = cloud.first(found.get(at)); way < cloud.end(found.get(at)); way++) {
        int next = cloud.neighbour(way);
        if (open.test(next) && !seen.get(next)) {
          seen.set(next);
          found.add(next);
        }
      }
    }
    return found.toArray();
  }
}
