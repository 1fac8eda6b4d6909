package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;

/** Connected facets, in ascending order, and the surface that they lie on. */
final class Patch {
  final Surface surface;
  final boolean outward;
  final int[] facets;

  /** The tolerance at which it was found. Facets that joined later may be farther off. */
  final double tolerance;

  Patch(Surface surface, boolean outward, int[] facets, double tolerance) {
    this.surface = surface;
    this.outward = outward;
    this.facets = facets.clone();
    this.tolerance = tolerance;
    Arrays.sort(this.facets);
  }

  Patch on(int[] others) {
    return new Patch(surface, outward, others, tolerance);
  }

  Patch with(Surface other) {
    return new Patch(other, outward, facets, tolerance);
  }

  boolean has(int facet) {
    return Arrays.binarySearch(facets, facet) >= 0;
  }

  SurfaceType type() {
    return surface.type();
  }

  /** The surface's normal, on the side that the facets face. */
  Vec3 normal(Vec3 point) {
    return surface.normal(point).times(outward ? 1 : -1);
  }
}
