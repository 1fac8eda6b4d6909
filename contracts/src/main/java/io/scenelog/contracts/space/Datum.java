package io.scenelog.contracts.space;

/**
 * A point, or an axis or a plane through it.
 *
 * @param direction of unit length: along an axis, square to a plane; zero for a point
 */
public record Datum(Kind kind, Vec3 point, Vec3 direction) {
  /** The sine below which two directions are parallel. */
  public static final double PARALLEL = 1e-6;

  public enum Kind {
    POINT,
    AXIS,
    PLANE
  }

  public static Datum point(Vec3 point) {
    return new Datum(Kind.POINT, point, Vec3.ZERO);
  }

  public Datum moved(Placement by) {
    return new Datum(kind, by.point(point), by.direction(direction));
  }

  /** Its point that is nearest to another. */
  public Vec3 foot(Vec3 other) {
    Vec3 along = direction.times(other.minus(point).dot(direction));
    return kind == Kind.PLANE ? other.minus(along) : point.plus(along);
  }

  /** Whether the two keep one distance all along. A point does so with anything. */
  public boolean parallelTo(Datum other) {
    double slant =
        kind == other.kind
            ? direction.cross(other.direction).length()
            : Math.abs(direction.dot(other.direction));
    return slant < PARALLEL;
  }
}
