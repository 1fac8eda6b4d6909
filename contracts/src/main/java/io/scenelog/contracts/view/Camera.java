package io.scenelog.contracts.view;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;

/**
 * A perspective camera's pose.
 *
 * @param fov degrees across the picture's shorter side; no action changes it
 */
public record Camera(Vec3 position, Vec3 target, Vec3 up, double fov) {
  public static final double FOV = 35;

  /** Room around what is framed, relative to the radius of the sphere that holds it. */
  private static final double MARGIN = 1.1;

  /** Millimetres. A point is framed as a sphere of this radius. */
  private static final double LEAST_RADIUS = 1e-3;

  /** Looks at the origin from a named side. */
  public static Camera from(Viewpoint side) {
    return new Camera(side.side(), Vec3.ZERO, side.up(), FOV);
  }

  /** Frames a box from the side that this camera looks from. */
  public Camera framing(Bounds box) {
    double radius = Math.max(box.diagonal() / 2, LEAST_RADIUS);
    return lookingAt(box.center(), MARGIN * radius / Math.sin(Math.toRadians(fov / 2)));
  }

  /** Looks at a point from the same side. */
  public Camera lookingAt(Vec3 point, double distance) {
    return new Camera(point.plus(side().times(distance)), point, up, fov);
  }

  public double distance() {
    return position.distance(target);
  }

  /** The unit direction from the target to the camera. */
  public Vec3 side() {
    return position.minus(target).unit();
  }

  /** The unit direction that points right in the picture. */
  public Vec3 right() {
    return up.cross(side()).unit();
  }

  /** The unit direction that points up in the picture. */
  public Vec3 upward() {
    return side().cross(right());
  }
}
