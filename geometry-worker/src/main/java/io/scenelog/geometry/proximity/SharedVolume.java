package io.scenelog.geometry.proximity;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Estimates the volume that two closed meshes share, from a grid of lines through both. */
public final class SharedVolume {
  /** Lines along each side of the grid. */
  private static final int LINES = 192;

  /** Each line lies elsewhere in its cell, so that no row of them follows a face or an edge. */
  private static final double GOLDEN = 0.6180339887498949;

  private static final double SILVER = 0.4142135623730951;

  /** In millimetres. A shorter stretch inside both is where they touch. */
  private static final double CONTACT = 1e-5;

  private SharedVolume() {}

  public static double of(TriangleTree one, TriangleTree other, Placement otherToOne) {
    Bounds moved = other.mesh().transformed(otherToOne).bounds();
    Vec3 min = one.bounds().min().max(moved.min());
    Vec3 size = one.bounds().max().min(moved.max()).minus(min);
    // The lines run the short way, along which they are exact.
    List<Vec3> sides =
        Stream.of(Vec3.X, Vec3.Y, Vec3.Z).sorted(Comparator.comparingDouble(size::dot)).toList();
    Vec3 direction = sides.getFirst();
    if (size.dot(direction) <= CONTACT) {
      return 0;
    }
    Vec3 across = sides.get(1).times(size.dot(sides.get(1)) / LINES);
    Vec3 up = sides.get(2).times(size.dot(sides.get(2)) / LINES);
    Placement toOther = otherToOne.inverse();
    double[] lengths = new double[LINES * LINES];
    Arrays.parallelSetAll(
        lengths,
        line -> {
          int row = line / LINES;
          Vec3 origin =
              min.plus(across.times(line % LINES + (line + 1) * GOLDEN % 1))
                  .plus(up.times(row + (line + 1) * SILVER % 1));
          return common(
              one.stretches(origin, direction),
              other.stretches(toOther.point(origin), toOther.direction(direction)));
        });
    return Arrays.stream(lengths).sum() * across.length() * up.length();
  }

  private static double common(double[] first, double[] second) {
    double length = 0;
    for (int i = 0, j = 0; i < first.length && j < second.length; ) {
      double shared = Math.min(first[i + 1], second[j + 1]) - Math.max(first[i], second[j]);
      length += shared > CONTACT ? shared : 0;
      if (first[i + 1] < second[j + 1]) {
        i += 2;
      } else {
        j += 2;
      }
    }
    return length;
  }
}
