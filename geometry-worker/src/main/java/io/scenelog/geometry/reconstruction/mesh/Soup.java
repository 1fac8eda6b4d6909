package io.scenelog.geometry.reconstruction.mesh;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Triangles on their way to being a mesh, each with the number that it had in the file. */
final class Soup {
  final double[] positions;
  final int[] corners;
  final int[] sources;

  Soup(double[] positions, int[] corners, int[] sources) {
    this.positions = positions;
    this.corners = corners;
    this.sources = sources;
  }

  /** Makes one vertex of those at the very same place. */
  static Soup welded(double[] positions, int[] corners) {
    int[] same = new int[positions.length / 3];
    int[] table = new int[Integer.highestOneBit(same.length + 1) * 4];
    Arrays.fill(table, -1);
    for (int vertex = 0; vertex < same.length; vertex++) {
      int slot = hash(positions, 3 * vertex) & (table.length - 1);
      while (table[slot] >= 0 && !coincide(positions, 3 * vertex, 3 * table[slot])) {
        slot = (slot + 1) & (table.length - 1);
      }
      if (table[slot] < 0) {
        table[slot] = vertex;
      }
      same[vertex] = table[slot];
    }
    int[] sources = IntStream.range(0, corners.length / 3).toArray();
    return new Soup(positions, corners, sources).merged(vertex -> same[vertex]);
  }

  /** The diagonal of the points' bounding box. */
  static double size(double[] positions) {
    Vec3 low = positions.length == 0 ? Vec3.ZERO : Vec3.at(positions, 0);
    Vec3 high = low;
    for (int offset = 0; offset < positions.length; offset += 3) {
      low = low.min(Vec3.at(positions, offset));
      high = high.max(Vec3.at(positions, offset));
    }
    return low.distance(high);
  }

  int vertexCount() {
    return positions.length / 3;
  }

  Vec3 point(int vertex) {
    return Vec3.at(positions, 3 * vertex);
  }

  /** Replaces vertices by others, and drops the triangles that collapse or then repeat. */
  Soup merged(IntUnaryOperator replacement) {
    int[] to = Arrays.stream(corners).map(replacement).toArray();
    return new Soup(positions, to, sources)
        .keeping(
            t ->
                to[3 * t] != to[3 * t + 1]
                    && to[3 * t + 1] != to[3 * t + 2]
                    && to[3 * t + 2] != to[3 * t])
        .withoutRepeats();
  }

  /**
   * Keeps one of each set of equal triangles. Two that face each other may also be the wall between
   * touching bodies, or a flap, and then both go if that leaves the mesh better closed.
   */
  private Soup withoutRepeats() {
    boolean[] repeat = new boolean[sources.length];
    boolean[] twoSided = new boolean[sources.length];
    int[] table = new int[Integer.highestOneBit(sources.length + 1) * 4];
    Arrays.fill(table, -1);
    boolean anyTwoSided = false;
    for (int triangle = 0; triangle < sources.length; triangle++) {
      long sum =
          mix(corners[3 * triangle])
              + mix(corners[3 * triangle + 1])
              + mix(corners[3 * triangle + 2]);
      int slot = (int) sum & (table.length - 1);
      while (table[slot] >= 0 && turn(table[slot], triangle) == 0) {
        slot = (slot + 1) & (table.length - 1);
      }
      repeat[triangle] = table[slot] >= 0;
      if (!repeat[triangle]) {
        table[slot] = triangle;
      } else if (turn(table[slot], triangle) < 0) {
        twoSided[table[slot]] = true;
        anyTwoSided = true;
      }
    }
    Soup once = keeping(triangle -> !repeat[triangle]);
    if (!anyTwoSided) {
      return once;
    }
    Soup unwalled = keeping(triangle -> !repeat[triangle] && !twoSided[triangle]);
    boolean better =
        Edges.odd(unwalled.corners, vertexCount()) < Edges.odd(once.corners, vertexCount());
    return better && unwalled.sources.length > 0 ? unwalled : once;
  }

  /** 1 if two triangles have the same vertices in the same order, -1 if reversed, else 0. */
  private int turn(int one, int other) {
    for (int half = 3 * other; half < 3 * other + 3; half++) {
      if (corners[half] == corners[3 * one]) {
        int after = corners[CleanMesh.next(half)];
        int before = corners[CleanMesh.previous(half)];
        if (after == corners[3 * one + 1] && before == corners[3 * one + 2]) {
          return 1;
        }
        return before == corners[3 * one + 1] && after == corners[3 * one + 2] ? -1 : 0;
      }
    }
    return 0;
  }

  private Soup keeping(IntPredicate wanted) {
    int[] kept = IntStream.range(0, sources.length).filter(wanted).toArray();
    int[] keptCorners = new int[3 * kept.length];
    Arrays.setAll(keptCorners, half -> corners[3 * kept[half / 3] + half % 3]);
    return new Soup(positions, keptCorners, Arrays.stream(kept).map(t -> sources[t]).toArray());
  }

  private static boolean coincide(double[] positions, int one, int other) {
    return positions[one] == positions[other]
        && positions[one + 1] == positions[other + 1]
        && positions[one + 2] == positions[other + 2];
  }

  private static int hash(double[] positions, int offset) {
    long hash = 0;
    for (int axis = 0; axis < 3; axis++) {
      // Adding zero gives both zeros the same bits.
      hash = mix(hash + Double.doubleToLongBits(positions[offset + axis] + 0.0));
    }
    return (int) hash;
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 32);
  }
}
