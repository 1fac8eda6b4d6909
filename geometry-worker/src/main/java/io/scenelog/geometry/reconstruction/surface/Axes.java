package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;

/** Where points lie relative to an axis, which is an origin and a unit direction. */
public final class Axes {
  private Axes() {}

  /** How far along the axis a point is. */
  public static double height(Vec3 origin, Vec3 axis, double x, double y, double z) {
    return (x - origin.x()) * axis.x() + (y - origin.y()) * axis.y() + (z - origin.z()) * axis.z();
  }

  /** How far from the axis a point is. */
  public static double reach(Vec3 origin, Vec3 axis, double x, double y, double z) {
    double height = height(origin, axis, x, y, z);
    double dx = x - origin.x() - height * axis.x();
    double dy = y - origin.y() - height * axis.y();
    double dz = z - origin.z() - height * axis.z();
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** The direction from the axis to a point, or any direction square to it for a point on it. */
  public static Vec3 radial(Vec3 origin, Vec3 axis, Vec3 point) {
    Vec3 out = across(point.minus(origin), axis);
    double length = out.length();
    return length > 0 ? out.times(1 / length) : square(axis);
  }

  /** The part of a vector that is square to an axis. */
  public static Vec3 across(Vec3 vector, Vec3 axis) {
    return vector.minus(axis.times(vector.dot(axis)));
  }

  /** Some unit vector square to an axis. */
  public static Vec3 square(Vec3 axis) {
    return axis.cross(Math.abs(axis.x()) < 0.7 ? Vec3.X : Vec3.Y).unit();
  }

  /** The direction of a vector, or another if it has none. */
  public static Vec3 unitOr(Vec3 vector, Vec3 otherwise) {
    double length = vector.length();
    return length > 0 ? vector.times(1 / length) : otherwise;
  }

  /** The angle between two vectors, in radians, exact however small it is. */
  public static double angle(Vec3 one, Vec3 other) {
    return Math.atan2(one.cross(other).length(), one.dot(other));
  }

  /** From a triangle's corner to the centre of the circle through it, given the two sides there. */
  public static Vec3 toCircumcentre(Vec3 a, Vec3 b) {
    Vec3 normal = a.cross(b);
    return b.times(a.dot(a)).minus(a.times(b.dot(b))).cross(normal).times(0.5 / normal.dot(normal));
  }
}
