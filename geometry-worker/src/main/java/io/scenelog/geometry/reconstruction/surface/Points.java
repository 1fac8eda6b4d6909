package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import java.util.Arrays;

/** Points that a surface should pass through. */
public final class Points {
  private final double[] xyz;

  /** Takes over an array with x, y and z of each point. */
  public Points(double[] xyz) {
    this.xyz = xyz;
  }

  public static Points of(CleanMesh mesh, int[] vertices) {
    double[] positions = mesh.positions();
    double[] xyz = new double[3 * vertices.length];
    for (int index = 0; index < vertices.length; index++) {
      System.arraycopy(positions, 3 * vertices[index], xyz, 3 * index, 3);
    }
    return new Points(xyz);
  }

  public int count() {
    return xyz.length / 3;
  }

  public Vec3 get(int index) {
    return Vec3.at(xyz, 3 * index);
  }

  /** At most so many of the points, taken from all through the list. */
  public Points thinned(int most) {
    if (count() <= most) {
      return this;
    }
    double[] kept = new double[3 * most];
    for (int index = 0; index < most; index++) {
      System.arraycopy(xyz, 3 * Picks.among(count(), index, most), kept, 3 * index, 3);
    }
    return new Points(kept);
  }

  /** Those of the points that are no farther than a distance from a surface. */
  public Points within(double distance, Surface surface) {
    double[] kept = new double[xyz.length];
    int size = 0;
    for (int at = 0; at < xyz.length; at += 3) {
      if (Math.abs(surface.distance(xyz[at], xyz[at + 1], xyz[at + 2])) <= distance) {
        System.arraycopy(xyz, at, kept, size, 3);
        size += 3;
      }
    }
    return new Points(Arrays.copyOf(kept, size));
  }

  public Points and(Points more) {
    double[] both = Arrays.copyOf(xyz, xyz.length + more.xyz.length);
    System.arraycopy(more.xyz, 0, both, xyz.length, more.xyz.length);
    return new Points(both);
  }

  public Vec3 centroid() {
    double[] sum = new double[3];
    for (int at = 0; at < xyz.length; at += 3) {
      sum[0] += xyz[at];
      sum[1] += xyz[at + 1];
      sum[2] += xyz[at + 2];
    }
    return Vec3.at(sum, 0).times(1.0 / count());
  }

  /** The greatest distance of a point from the centroid. */
  public double radius() {
    return farthest(new Surface.Sphere(centroid(), 0));
  }

  /** The greatest distance of a point from a surface, which is infinite for a failed fit. */
  public double farthest(Surface surface) {
    double most = 0;
    for (int at = 0; at < xyz.length; at += 3) {
      most = Math.max(most, Math.abs(surface.distance(xyz[at], xyz[at + 1], xyz[at + 2])));
    }
    return Double.isNaN(most) ? Double.POSITIVE_INFINITY : most;
  }

  /** The root mean square of the points' distances from a surface. */
  public double rms(Surface surface) {
    double sum = 0;
    for (int at = 0; at < xyz.length; at += 3) {
      double distance = surface.distance(xyz[at], xyz[at + 1], xyz[at + 2]);
      sum += distance * distance;
    }
    return Double.isNaN(sum) ? Double.POSITIVE_INFINITY : Math.sqrt(sum / count());
  }
}
