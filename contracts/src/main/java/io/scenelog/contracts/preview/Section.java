package io.scenelog.contracts.preview;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A plane that cuts the bodies open, as users give it. */
@Doc(
    "Cuts the bodies open and hatches the cut: {axis: 'y'} cuts through the middle, and takes away the half nearer the camera.")
public record Section(
    @Doc("The plane is square to this axis.") @Nullable Axis axis,
    @Doc("Or square to this; the side that it points to is taken away.") @Nullable Vec3 normal,
    @Doc("The plane's coordinate along the axis or normal.") @Nullable Double offset,
    @Doc("Or a point on the plane. By default, the middle of the bodies.") @Nullable Vec3 origin) {
  /** How far the cut lies on the kept side, relative to the bodies' size, so never along a face. */
  private static final double CLEAR_OF_FACES = 1e-6;

  public enum Axis {
    X,
    Y,
    Z
  }

  public Section {
    Refusal.check(
        (axis == null) != (normal == null), "A section takes an axis or a normal: one of the two.");
    Refusal.check(normal == null || normal.length() > 0, "A section's normal cannot be [0, 0, 0].");
    Refusal.check(
        offset == null || origin == null, "A section takes an offset or an origin, not both.");
  }

  /** Its plane, whose direction is the side to take away, for bodies seen from a side. */
  public Datum plane(Bounds bodies, Vec3 side) {
    Vec3 along =
        switch (axis) {
          case X -> Vec3.X;
          case Y -> Vec3.Y;
          case Z -> Vec3.Z;
          case null -> Objects.requireNonNull(normal).unit();
        };
    Vec3 away = axis != null && along.dot(side) < 0 ? along.times(-1) : along;
    Vec3 point =
        offset != null ? along.times(offset) : Objects.requireNonNullElse(origin, bodies.center());
    return new Datum(
        Datum.Kind.PLANE, point.minus(away.times(CLEAR_OF_FACES * bodies.diagonal())), away);
  }
}
