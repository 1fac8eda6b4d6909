package io.scenelog.geometry.reconstruction.mesh;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One shell, as far as telling its inside from its outside needs. */
final class Hull {
  /** How many of a shell's triangles must lie within another for it to count as inside. */
  private static final int PROBES = 8;

  private final double[] positions;
  private final int[] corners;
  private final int[] triangles;
  private final Vec3 low;
  private final Vec3 high;

  Hull(double[] positions, int[] corners, int[] triangles) {
    this.positions = positions;
    this.corners = corners;
    this.triangles = triangles;
    Vec3 least = corner(triangles[0], 0);
    Vec3 most = least;
    for (int triangle : triangles) {
      for (int index = 0; index < 3; index++) {
        least = least.min(corner(triangle, index));
        most = most.max(corner(triangle, index));
      }
    }
    low = least;
    high = most;
  }

  int firstTriangle() {
    return triangles[0];
  }

  double lowestX() {
    return low.x();
  }

  double highestX() {
    return high.x();
  }

  boolean closed(int[] twins) {
    return Arrays.stream(triangles)
        .allMatch(t -> twins[3 * t] >= 0 && twins[3 * t + 1] >= 0 && twins[3 * t + 2] >= 0);
  }

  /** Negative if the triangles face inward. */
  double volume() {
    double sum = 0;
    for (int t : triangles) {
      sum += corner(t, 0).minus(low).dot(corner(t, 1).minus(low).cross(corner(t, 2).minus(low)));
    }
    return sum / 6;
  }

  boolean contains(Hull other) {
    return low.min(other.low).equals(low)
        && high.max(other.high).equals(high)
        && IntStream.range(0, PROBES)
            .map(probe -> other.triangles[(int) ((long) probe * other.triangles.length / PROBES)])
            .allMatch(triangle -> surrounds(other.corner(triangle, 0)));
  }

  /** Seen from inside, the triangles' solid angles add up to a whole sphere; from outside, none. */
  private boolean surrounds(Vec3 point) {
    double halfAngles = 0;
    for (int triangle : triangles) {
      Vec3 a = corner(triangle, 0).minus(point).unit();
      Vec3 b = corner(triangle, 1).minus(point).unit();
      Vec3 c = corner(triangle, 2).minus(point).unit();
      halfAngles += Math.atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
    }
    return Math.abs(halfAngles) > 1.5 * Math.PI;
  }

  private Vec3 corner(int triangle, int index) {
    return Vec3.at(positions, 3 * corners[3 * triangle + index]);
  }
}
