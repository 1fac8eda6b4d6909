package io.scenelog.contracts.space;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A right-handed turn, as users give it. */
public record Rotation(
    Vec3 axis,
    double degrees,
    @Doc("A point on the axis; [0, 0, 0] by default.") @Nullable Vec3 origin) {
  public Rotation {
    Refusal.check(axis.length() > 0, "A rotation's axis cannot be [0, 0, 0].");
  }

  public Vec3 pivot() {
    return Objects.requireNonNullElse(origin, Vec3.ZERO);
  }

  public Placement placement() {
    return Placement.rotation(axis, degrees, pivot());
  }
}
