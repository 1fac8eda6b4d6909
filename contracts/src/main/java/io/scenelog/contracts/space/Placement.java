package io.scenelog.contracts.space;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * A rigid motion: where a shape's axes point, and where its origin lies. It never scales or
 * mirrors. In JSON it is the three rows of its 3 by 4 matrix, as twelve numbers.
 */
public record Placement(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
  public static final Placement IDENTITY = translation(Vec3.ZERO);

  /** How far the axes of a rigid placement may be from a right-handed set of unit vectors. */
  private static final double RIGID = 1e-9;

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Placement ofRows(double[] m) {
    return new Placement(
        new Vec3(m[0], m[4], m[8]),
        new Vec3(m[1], m[5], m[9]),
        new Vec3(m[2], m[6], m[10]),
        new Vec3(m[3], m[7], m[11]));
  }

  public static Placement translation(Vec3 by) {
    return new Placement(Vec3.X, Vec3.Y, Vec3.Z, by);
  }

  /** A right-handed turn about the line through {@code pivot} along {@code axis}. */
  public static Placement rotation(Vec3 axis, double degrees, Vec3 pivot) {
    Refusal.check(axis.length() > 0, "A rotation's axis cannot be [0, 0, 0].");
    Vec3 k = axis.unit();
    double radians = Math.toRadians(degrees % 360);
    // Quarter turns are exact, so that what lay along an axis still does.
    boolean square = degrees % 90 == 0;
    double cos = square ? Math.rint(Math.cos(radians)) : Math.cos(radians);
    double sin = square ? Math.rint(Math.sin(radians)) : Math.sin(radians);
    UnaryOperator<Vec3> turn =
        v -> v.times(cos).plus(k.cross(v).times(sin)).plus(k.times(k.dot(v) * (1 - cos)));
    return new Placement(
        turn.apply(Vec3.X), turn.apply(Vec3.Y), turn.apply(Vec3.Z), pivot.minus(turn.apply(pivot)));
  }

  @JsonValue
  public double[] rows() {
    double[] rows = {
      x.x(),
      y.x(),
      z.x(),
      origin.x(),
      x.y(),
      y.y(),
      z.y(),
      origin.y(),
      x.z(),
      y.z(),
      z.z(),
      origin.z()
    };
    // Adding zero turns a negative zero into zero, so that equal poses have equal JSON.
    Arrays.setAll(rows, i -> rows[i] + 0.0);
    return rows;
  }

  public Vec3 direction(Vec3 v) {
    return x.times(v.x()).plus(y.times(v.y())).plus(z.times(v.z()));
  }

  public Vec3 point(Vec3 p) {
    return direction(p).plus(origin);
  }

  /** This motion, and after it the other. */
  public Placement then(Placement other) {
    return new Placement(
        other.direction(x), other.direction(y), other.direction(z), other.point(origin));
  }

  public Placement inverse() {
    return new Placement(
        new Vec3(x.x(), y.x(), z.x()),
        new Vec3(x.y(), y.y(), z.y()),
        new Vec3(x.z(), y.z(), z.z()),
        new Vec3(-x.dot(origin), -y.dot(origin), -z.dot(origin)));
  }

  /** Whether it only turns and shifts. One that comes from a file may do more. */
  public boolean isRigid() {
    return x.cross(y).distance(z) < RIGID
        && y.cross(z).distance(x) < RIGID
        && Math.abs(y.length() - 1) < RIGID
        && Double.isFinite(origin.length());
  }
}
