package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;

/**
 * An unbounded surface. Directions are unit vectors. The normal of a curved one points away from
 * its axis, centre or spine, whichever side the material is on.
 */
public sealed interface Surface {
  SurfaceType type();

  /** The true distance to a point, positive on the side of the normal. */
  double distance(double x, double y, double z);

  /** The normal where the surface is nearest to a point. */
  Vec3 normal(Vec3 point);

  default double distance(Vec3 point) {
    return distance(point.x(), point.y(), point.z());
  }

  /** The nearest point of the surface. */
  default Vec3 project(Vec3 point) {
    return point.minus(normal(point).times(distance(point)));
  }

  record Plane(Vec3 origin, Vec3 normal) implements Surface {
    @Override
    public SurfaceType type() {
      return SurfaceType.PLANE;
    }

    @Override
    public double distance(double x, double y, double z) {
      return Axes.height(origin, normal, x, y, z);
    }

    @Override
    public Vec3 normal(Vec3 point) {
      return normal;
    }
  }

  record Cylinder(Vec3 origin, Vec3 axis, double radius) implements Surface {
    @Override
    public SurfaceType type() {
      return SurfaceType.CYLINDER;
    }

    @Override
    public double distance(double x, double y, double z) {
      return Axes.reach(origin, axis, x, y, z) - radius;
    }

    @Override
    public Vec3 normal(Vec3 point) {
      return Axes.radial(origin, axis, point);
    }
  }

  /** One nappe, which opens along the axis. The half angle is in radians, under a right angle. */
  record Cone(Vec3 apex, Vec3 axis, double halfAngle) implements Surface {
    @Override
    public SurfaceType type() {
      return SurfaceType.CONE;
    }

    @Override
    public double distance(double x, double y, double z) {
      return Axes.reach(apex, axis, x, y, z) * Math.cos(halfAngle)
          - Axes.height(apex, axis, x, y, z) * Math.sin(halfAngle);
    }

    @Override
    public Vec3 normal(Vec3 point) {
      return Axes.radial(apex, axis, point)
          .times(Math.cos(halfAngle))
          .minus(axis.times(Math.sin(halfAngle)));
    }
  }

  record Sphere(Vec3 center, double radius) implements Surface {
    @Override
    public SurfaceType type() {
      return SurfaceType.SPHERE;
    }

    @Override
    public double distance(double x, double y, double z) {
      return new Vec3(x, y, z).distance(center) - radius;
    }

    @Override
    public Vec3 normal(Vec3 point) {
      return Axes.unitOr(point.minus(center), Vec3.Z);
    }
  }

  /**
   * A circle turned about an axis. The major radius may be less than the minor one, and is negative
   * where the circle's centre lies beyond the axis, as on a barrel.
   */
  record Torus(Vec3 center, Vec3 axis, double majorRadius, double minorRadius) implements Surface {
    @Override
    public SurfaceType type() {
      return SurfaceType.TORUS;
    }

    @Override
    public double distance(double x, double y, double z) {
      double out = Axes.reach(center, axis, x, y, z) - majorRadius;
      double up = Axes.height(center, axis, x, y, z);
      return Math.sqrt(out * out + up * up) - minorRadius;
    }

    @Override
    public Vec3 normal(Vec3 point) {
      Vec3 spine = center.plus(Axes.radial(center, axis, point).times(majorRadius));
      return Axes.unitOr(point.minus(spine), axis);
    }
  }

  /** No formula: the region's own triangles stand for it, so every point counts as lying on it. */
  record Freeform() implements Surface {
    @Override
    public SurfaceType type() {
      return SurfaceType.FREEFORM;
    }

    @Override
    public double distance(double x, double y, double z) {
      return 0;
    }

    /** The zero vector, since only the triangles know. */
    @Override
    public Vec3 normal(Vec3 point) {
      return Vec3.ZERO;
    }
  }
}
