package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Surface;

/** What a face lies on. */
public sealed interface Support permits Support.Analytic, Patch {
  /** Positive outside the material. */
  double distance(Vec3 point);

  /** Points out of the material. */
  Vec3 normal(Vec3 point);

  /** A fitted surface, whose own normal points out of the material or into it. */
  record Analytic(Surface surface, boolean outward) implements Support {
    @Override
    public double distance(Vec3 point) {
      return outward ? surface.distance(point) : -surface.distance(point);
    }

    @Override
    public Vec3 normal(Vec3 point) {
      return outward ? surface.normal(point) : surface.normal(point).times(-1);
    }
  }
}
