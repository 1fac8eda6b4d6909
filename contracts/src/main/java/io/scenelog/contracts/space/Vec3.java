package io.scenelog.contracts.space;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.Immutable;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;

/** A point or a direction. */
@Doc("[x, y, z]")
@Immutable
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 X = new Vec3(1, 0, 0);
  public static final Vec3 Y = new Vec3(0, 1, 0);
  public static final Vec3 Z = new Vec3(0, 0, 1);

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Vec3 of(double[] xyz) {
    Refusal.check(
        xyz.length == 3 && Double.isFinite(xyz[0] + xyz[1] + xyz[2]),
        "A point or direction is three finite numbers, [x, y, z].");
    return at(xyz, 0);
  }

  /** The three numbers from an offset of a flat array. */
  public static Vec3 at(double[] values, int offset) {
    return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
  }

  /** The coordinates, with no negative zero, so that equal points have equal JSON. */
  @JsonValue
  public double[] toArray() {
    return new double[] {x + 0.0, y + 0.0, z + 0.0};
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public double distance(Vec3 other) {
    return minus(other).length();
  }

  /** The direction of this vector, which must not be zero. */
  public Vec3 unit() {
    return times(1 / length());
  }

  /** Some unit direction square to this vector, which must not be zero. */
  public Vec3 perpendicular() {
    return cross(Math.abs(z) < Math.abs(x) + Math.abs(y) ? Z : Y).unit();
  }

  /** To a thousandth of a millimetre, for a place that is only pointed at. */
  public Vec3 rounded() {
    return new Vec3(
        Math.rint(x * 1000) / 1000, Math.rint(y * 1000) / 1000, Math.rint(z * 1000) / 1000);
  }

  /** To ten decimals, far below the kernel's precision, so that 1e-47 reads as 0. */
  public Vec3 tidy() {
    return new Vec3(tidy(x), tidy(y), tidy(z));
  }

  public static double tidy(double value) {
    return Math.rint(value * 1e10) / 1e10;
  }

  public Vec3 min(Vec3 other) {
    return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
  }

  public Vec3 max(Vec3 other) {
    return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
  }
}
