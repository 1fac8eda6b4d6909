package io.scenelog.geometry.mesh;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Cuts a polygon in space into triangles that cover just it, convex or not. */
public final class Polygons {
  private final double[] u;
  private final double[] v;
  private final int[] before;
  private final int[] after;

  /** Lays the polygon flat, so that it runs counter-clockwise. */
  private Polygons(Vec3[] corners, Vec3 normal) {
    int count = corners.length;
    Vec3 across = normal.cross(Math.abs(normal.x()) < 0.5 ? Vec3.X : Vec3.Y);
    Vec3 up = normal.cross(across);
    u =
        Arrays.stream(corners)
            .mapToDouble(corner -> corner.minus(corners[0]).dot(across))
            .toArray();
    v = Arrays.stream(corners).mapToDouble(corner -> corner.minus(corners[0]).dot(up)).toArray();
    before = IntStream.range(0, count).map(corner -> (corner + count - 1) % count).toArray();
    after = IntStream.range(0, count).map(corner -> (corner + 1) % count).toArray();
  }

  /** Three indices into the corners for each triangle. */
  public static int[] triangulate(Vec3[] corners) {
    if (corners.length > Limits.POLYGON_CORNERS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          "A polygon may have %d corners, and one has %d. Export the mesh as triangles.",
          Limits.POLYGON_CORNERS,
          corners.length);
    }
    Vec3 area = Vec3.ZERO;
    for (int i = 2; i < corners.length; i++) {
      area = area.plus(corners[i - 1].minus(corners[0]).cross(corners[i].minus(corners[0])));
    }
    return new Polygons(corners, area.length() > 0 ? area.unit() : Vec3.Z).clipEars();
  }

  private int[] clipEars() {
    int[] dents = IntStream.range(0, u.length).filter(corner -> !convex(corner)).toArray();
    int[] triangles = new int[3 * (u.length - 2)];
    int corner = 1;
    // A polygon that crosses itself runs out of ears. Then any corner will do.
    boolean tangled = false;
    for (int left = u.length; left > 2; left--) {
      for (int tried = 0; !tangled && !isEar(corner, dents); tried++) {
        corner = after[corner];
        tangled = tried == left;
      }
      int at = 3 * (u.length - left);
      triangles[at] = before[corner];
      triangles[at + 1] = corner;
      triangles[at + 2] = after[corner];
      after[before[corner]] = after[corner];
      before[after[corner]] = before[corner];
      corner = after[corner];
    }
    return triangles;
  }

  /** Only a corner that was a dent to begin with can lie in an ear. */
  private boolean isEar(int b, int[] dents) {
    if (!convex(b)) {
      return false;
    }
    int a = before[b];
    int c = after[b];
    for (int p : dents) {
      if (turn(a, b, p) >= 0
          && turn(b, c, p) >= 0
          && turn(c, a, p) >= 0
          && !same(p, a)
          && !same(p, b)
          && !same(p, c)
          && after[before[p]] == p) {
        return false;
      }
    }
    return true;
  }

  private boolean convex(int corner) {
    return turn(before[corner], corner, after[corner]) > 0;
  }

  private boolean same(int a, int b) {
    return u[a] == u[b] && v[a] == v[b];
  }

  private double turn(int a, int b, int c) {
    return (u[b] - u[a]) * (v[c] - v[a]) - (v[b] - v[a]) * (u[c] - u[a]);
  }
}
