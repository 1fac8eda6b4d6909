package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;

/**
 * Any analytic surface as a line or a circle turned about an axis, so that one solver and one set
 * of constraints serve them all.
 *
 * @param offset how far from the axis the line is at the origin, or the circle's centre is
 * @param size a cone's half angle, negative if it narrows along the axis, or the circle's radius
 */
public record Revolution(SurfaceType type, Vec3 origin, Vec3 axis, double offset, double size) {
  /** The narrowest half angle, in radians, and the same short of flat, that a cone is given. */
  private static final double LEAST_TAPER = 1e-6;

  /** An analytic surface, with its origin as near to a point as it may be. */
  public static Revolution of(Surface surface, Vec3 near) {
    SurfaceType type = surface.type();
    return switch (surface) {
      case Surface.Plane plane -> new Revolution(type, plane.project(near), plane.normal(), 0, 0);
      case Surface.Cylinder(Vec3 origin, Vec3 axis, double radius) ->
          new Revolution(
              type, origin.plus(axis.times(near.minus(origin).dot(axis))), axis, radius, 0);
      case Surface.Cone(Vec3 apex, Vec3 axis, double angle) -> {
        double height = near.minus(apex).dot(axis);
        yield new Revolution(
            type, apex.plus(axis.times(height)), axis, height * Math.tan(angle), angle);
      }
      case Surface.Sphere(Vec3 center, double radius) ->
          new Revolution(type, center, Vec3.Z, 0, radius);
      case Surface.Torus(Vec3 center, Vec3 axis, double major, double minor) ->
          new Revolution(type, center, axis, major, minor);
      case Surface.Freeform _ ->
          throw new IllegalArgumentException("A freeform surface has no axis.");
    };
  }

  public Surface surface() {
    return switch (type) {
      case PLANE -> new Surface.Plane(origin, axis);
      case CYLINDER -> new Surface.Cylinder(origin, axis, offset);
      case CONE -> {
        double taper = Math.atan(Math.tan(size));
        double angle = Math.clamp(Math.abs(taper), LEAST_TAPER, Math.PI / 2 - LEAST_TAPER);
        Vec3 opening = taper < 0 ? axis.times(-1) : axis;
        yield new Surface.Cone(
            origin.minus(opening.times(offset / Math.tan(angle))), opening, angle);
      }
      case SPHERE -> new Surface.Sphere(origin, size);
      case TORUS -> new Surface.Torus(origin, axis, offset, size);
      case FREEFORM -> new Surface.Freeform();
    };
  }

  /** Whether the profile is a circle. */
  public boolean round() {
    return type == SurfaceType.SPHERE || type == SurfaceType.TORUS;
  }

  public Revolution withAxis(Vec3 newOrigin, Vec3 newAxis) {
    return new Revolution(
        type, newOrigin, newAxis.dot(axis) < 0 ? newAxis.times(-1) : newAxis, offset, size);
  }

  public Revolution withSizes(double newOffset, double newSize) {
    return new Revolution(type, origin, axis, newOffset, newSize);
  }
}
