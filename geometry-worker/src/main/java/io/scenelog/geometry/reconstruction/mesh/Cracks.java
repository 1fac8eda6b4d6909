package io.scenelog.geometry.reconstruction.mesh;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Closes hairline cracks: border vertices that nearly meet, and those that lie on a border edge.
 */
final class Cracks {
  /** The widths tried in turn, relative to the mesh's size, so that none is wider than needed. */
  private static final double[] WIDTHS = {1e-7, 1e-6, 1e-5, 1e-4, 3e-4};

  private final Soup soup;
  private final int[] open;
  private final double width;

  /** The border's vertices as a k-d tree: each range has its median in the middle. */
  private final Integer[] tree;

  private Cracks(Soup soup, int[] open, double width) {
    this.soup = soup;
    this.open = open;
    this.width = width;
    this.tree =
        Arrays.stream(open)
            .flatMap(half -> IntStream.of(soup.corners[half], soup.corners[CleanMesh.next(half)]))
            .distinct()
            .boxed()
            .toArray(Integer[]::new);
    arrange(0, tree.length, 0);
  }

  static Soup close(Soup cracked) {
    Soup soup = cracked;
    double size = Soup.size(soup.positions);
    int[] open = Edges.open(soup.corners, soup.vertexCount());
    for (double width : WIDTHS) {
      for (UnaryStep step : List.<UnaryStep>of(Cracks::weld, Cracks::stitch)) {
        if (open.length == 0) {
          return soup;
        }
        Soup mended = step.apply(new Cracks(soup, open, width * size));
        int[] stillOpen = Edges.open(mended.corners, mended.vertexCount());
        if (stillOpen.length < open.length) {
          soup = mended;
          open = stillOpen;
        }
      }
    }
    return soup;
  }

  private interface UnaryStep {
    Soup apply(Cracks cracks);
  }

  private Soup weld() {
    DisjointSets same = new DisjointSets(soup.vertexCount());
    for (int vertex : tree) {
      Vec3 point = soup.point(vertex);
      near(
          point,
          point,
          other -> {
            if (soup.point(other).distance(point) <= width) {
              same.join(vertex, other);
            }
          });
    }
    return soup.merged(same::find);
  }

  /** Splits each triangle at the border vertices that lie along its open edges. */
  private Soup stitch() {
    Map<Integer, int[]> cuts = new HashMap<>();
    for (int half : open) {
      cuts.put(half, verticesOn(half));
    }
    Ints corners = new Ints();
    Ints sources = new Ints();
    int[] none = {};
    for (int triangle = 0; triangle < soup.sources.length; triangle++) {
      int[][] sides = new int[3][];
      for (int side = 0; side < 3; side++) {
        sides[side] = cuts.getOrDefault(3 * triangle + side, none);
      }
      split(Arrays.copyOfRange(soup.corners, 3 * triangle, 3 * triangle + 3), sides, corners);
      while (3 * sources.size() < corners.size()) {
        sources.add(soup.sources[triangle]);
      }
    }
    return new Soup(soup.positions, corners.toArray(), sources.toArray());
  }

  private static void split(int[] triangle, int[][] sides, Ints out) {
    for (int side = 0; side < 3; side++) {
      int[] cuts = sides[side];
      if (cuts.length > 0) {
        int middle = cuts.length / 2;
        int opposite = triangle[(side + 2) % 3];
        int[][] before = {Arrays.copyOf(cuts, middle), {}, sides[(side + 2) % 3]};
        int[][] after = {
          Arrays.copyOfRange(cuts, middle + 1, cuts.length), sides[(side + 1) % 3], {}
        };
        split(new int[] {triangle[side], cuts[middle], opposite}, before, out);
        split(new int[] {cuts[middle], triangle[(side + 1) % 3], opposite}, after, out);
        return;
      }
    }
    for (int vertex : triangle) {
      out.add(vertex);
    }
  }

  private int[] verticesOn(int half) {
    Vec3 start = soup.point(soup.corners[half]);
    Vec3 end = soup.point(soup.corners[CleanMesh.next(half)]);
    Vec3 direction = end.minus(start).unit();
    double length = end.distance(start);
    int opposite = soup.corners[CleanMesh.previous(half)];
    NavigableMap<Double, Integer> found = new TreeMap<>();
    near(
        start.min(end),
        start.max(end),
        vertex -> {
          Vec3 offset = soup.point(vertex).minus(start);
          double along = offset.dot(direction);
          boolean between = along > width && along < length - width;
          if (between && vertex != opposite && offset.cross(direction).length() <= width) {
            found.put(along, vertex);
          }
        });
    return found.values().stream().mapToInt(Integer::intValue).toArray();
  }

  private void arrange(int from, int to, int axis) {
    if (to - from > 1) {
      Arrays.sort(tree, from, to, Comparator.comparingDouble(v -> soup.positions[3 * v + axis]));
      arrange(from, (from + to) / 2, (axis + 1) % 3);
      arrange((from + to) / 2 + 1, to, (axis + 1) % 3);
    }
  }

  /** Visits at least the border vertices within the crack's width of a box. */
  private void near(Vec3 low, Vec3 high, IntConsumer visit) {
    search(0, tree.length, 0, low.toArray(), high.toArray(), visit);
  }

  private void search(int from, int to, int axis, double[] low, double[] high, IntConsumer visit) {
    if (from < to) {
      int middle = (from + to) / 2;
      double split = soup.positions[3 * tree[middle] + axis];
      visit.accept(tree[middle]);
      if (low[axis] - width <= split) {
        search(from, middle, (axis + 1) % 3, low, high, visit);
      }
      if (high[axis] + width >= split) {
        search(middle + 1, to, (axis + 1) % 3, low, high, visit);
      }
    }
  }
}
