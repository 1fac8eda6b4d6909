package io.scenelog.geometry.reconstruction.solid.edge;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;
import java.util.Optional;

/**
 * Two surfaces that touch along an edge. The least error in their fits makes them cross twice or
 * not at all, but the line along which their normals agree stays where it is.
 */
record Tangency(Support one, Support other) {
  /** The step of the difference quotients, as a share of the mesh's size. */
  private static final double STEP = 1e-7;

  /** Surfaces whose curvatures differ by less than this over the mesh's size have no such line. */
  private static final double LEAST_BEND = 0.01;

  /**
   * How a point lies to the line.
   *
   * @param across the direction square to the line, along the surfaces
   * @param radius one over the difference of their curvatures in that direction
   */
  record Offset(Vec3 across, double distance, double radius) {}

  Optional<Offset> offset(Vec3 point, double size) {
    Frame plane = Frame.around(point, one.normal(point));
    double step = STEP * size;
    Vec3 here = disagreement(point);
    Vec3 alongX = disagreement(plane.at(step, 0, 0)).minus(here).times(1 / step);
    Vec3 alongY = disagreement(plane.at(0, step, 0)).minus(here).times(1 / step);
    double xx = alongX.dot(plane.x());
    double yy = alongY.dot(plane.y());
    double twiceXy = alongX.dot(plane.y()) + alongY.dot(plane.x());
    double sign = xx + yy < 0 ? -1 : 1;
    double bend = (xx + yy + sign * Math.hypot(xx - yy, twiceXy)) / 2;
    if (!(Math.abs(bend) * size > LEAST_BEND)) {
      return Optional.empty();
    }
    Vec3 across = plane.turned(Math.atan2(sign * twiceXy, sign * (xx - yy)) / 2).x();
    return Optional.of(new Offset(across, here.dot(across) / bend, 1 / Math.abs(bend)));
  }

  Vec3 disagreement(Vec3 point) {
    return one.normal(point).minus(other.normal(point));
  }
}
