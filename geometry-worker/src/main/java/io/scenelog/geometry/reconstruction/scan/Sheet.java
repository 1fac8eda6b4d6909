package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Surface;

/**
 * A surface with a front.
 *
 * @param side 1 if the scan faces the way of the surface's normal, else -1
 */
record Sheet(Surface surface, int side) {
  /** The side of a surface that most of some vertices face. */
  static Sheet of(Surface surface, Cloud cloud, int[] vertices) {
    double facing = 0;
    for (int vertex : Picks.of(vertices, 16)) {
      facing += cloud.facing(vertex, surface);
    }
    return new Sheet(surface, facing < 0 ? -1 : 1);
  }

  /** The cosine between the front and a vertex's normal. */
  double facing(Cloud cloud, int vertex) {
    return side * cloud.facing(vertex, surface);
  }

  Vec3 normal(Vec3 point) {
    return surface.normal(point).times(side);
  }

  /** The least radius of curvature near a point. */
  double radius(Vec3 near) {
    Revolution shape = Revolution.of(surface, near);
    return surface instanceof Surface.Plane
        ? Double.POSITIVE_INFINITY
        : shape.round() ? shape.size() : shape.offset();
  }
}
