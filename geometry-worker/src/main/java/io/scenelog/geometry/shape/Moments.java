package io.scenelog.geometry.shape;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.function.UnaryOperator;

/**
 * How a volume or an area is spread in space, at unit density.
 *
 * @param x the first column of the inertia tensor about the centre; {@code y} and {@code z} follow
 */
public record Moments(double amount, Vec3 center, Vec3 x, Vec3 y, Vec3 z) {
  public static final Moments NONE = new Moments(0, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

  /** From thirteen numbers in the order of the components. */
  public static Moments of(double[] values) {
    return new Moments(
        values[0], Vec3.at(values, 1), Vec3.at(values, 4), Vec3.at(values, 7), Vec3.at(values, 10));
  }

  public Moments moved(Placement placement) {
    Placement back = placement.inverse();
    return new Moments(
        amount,
        placement.point(center),
        placement.direction(inertiaTimes(back.x())),
        placement.direction(inertiaTimes(back.y())),
        placement.direction(inertiaTimes(back.z())));
  }

  public Moments plus(Moments other) {
    double total = amount + other.amount;
    if (total == 0) {
      return NONE;
    }
    Vec3 common = center.times(amount / total).plus(other.center.times(other.amount / total));
    UnaryOperator<Vec3> column =
        axis -> inertiaAbout(common, axis).plus(other.inertiaAbout(common, axis));
    return new Moments(
        total, common, column.apply(Vec3.X), column.apply(Vec3.Y), column.apply(Vec3.Z));
  }

  public Vec3 inertiaTimes(Vec3 v) {
    return x.times(v.x()).plus(y.times(v.y())).plus(z.times(v.z()));
  }

  /** The parallel axis theorem. */
  private Vec3 inertiaAbout(Vec3 point, Vec3 axis) {
    Vec3 arm = center.minus(point);
    Vec3 shift = axis.times(arm.dot(arm)).minus(arm.times(arm.dot(axis)));
    return inertiaTimes(axis).plus(shift.times(amount));
  }
}
