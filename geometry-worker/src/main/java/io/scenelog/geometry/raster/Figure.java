package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.tessellation.Polylines;
import io.scenelog.geometry.tessellation.Tessellation;

/**
 * A shape to draw, where it stands and how it looks.
 *
 * @param edges the lines to draw through its vertices, besides its silhouette
 */
public record Figure(
    Tessellation shape,
    Polylines edges,
    Placement placement,
    Paint paint,
    Filling filling,
    boolean selected) {
  /** What its triangles enclose. A section of anything but an open figure has a cap. */
  public enum Filling {
    OPEN,
    /** A volume, though perhaps inside out. */
    CLOSED,
    /** A volume, and they face outward. */
    SOLID
  }

  /** The box around it in other coordinates. */
  public Bounds boundsIn(Placement toOther) {
    double[] m = placement.then(toOther).rows();
    double[] positions = shape.mesh().positions();
    double[] min = new double[3];
    double[] max = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int at = 0; at < positions.length; at += 3) {
        double value = row(m, axis, positions, at);
        low = value < low ? value : low;
        high = value > high ? value : high;
      }
      min[axis] = low;
      max[axis] = high;
    }
    return new Bounds(Vec3.at(min, 0), Vec3.at(max, 0));
  }

  /** One coordinate of a point under a 3 by 4 matrix. */
  static double row(double[] m, int axis, double[] positions, int at) {
    return m[4 * axis] * positions[at]
        + m[4 * axis + 1] * positions[at + 1]
        + m[4 * axis + 2] * positions[at + 2]
        + m[4 * axis + 3];
  }

  public boolean opaque() {
    return paint.color().alpha() == 1;
  }
}
