package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * Gives patches the free facets beside them that lie on their surfaces, without fitting afresh.
 * These are slivers that face any way, and the rims of faces whose edges the CAD file only
 * approximated.
 */
final class Absorption {
  /** The cosine of the widest tilt of a triangle that is no sliver. */
  private static final double TILT = Math.cos(Math.toRadians(60));

  /**
   * Relative to a facet's width: one that is farther off than this slopes away from the surface.
   */
  private static final double SLOPE = 0.03;

  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final Marks met;
  private final Map<Patch, Double> greatestSags = new HashMap<>();

  Absorption(Partition partition, Evidence evidence) {
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.met = new Marks(facets.count());
  }

  /** Leaves the facets that sag unusually far, which a face that is yet to be found may need. */
  void run(double tolerance) {
    run(tolerance, patch -> greatestSags.computeIfAbsent(patch, evidence::greatestSag));
  }

  /** Takes those that sag up to twice as far. */
  void finish(double tolerance) {
    run(tolerance, patch -> 2 * greatestSags.computeIfAbsent(patch, evidence::greatestSag));
  }

  private void run(double tolerance, ToDoubleFunction<Patch> greatestSag) {
    for (Patch patch : partition.patches()) {
      int[] reached =
          partition.spread(
              patch.facets,
              met,
              facet ->
                  belongs(facet, patch, tolerance)
                      && facets.sag(facet, patch.surface)
                          <= greatestSag.applyAsDouble(patch) + tolerance);
      if (reached.length > patch.facets.length) {
        partition.claim(patch.on(reached));
      }
    }
  }

  private boolean belongs(int facet, Patch patch, double tolerance) {
    double distance = facets.distance(facet, patch.surface, tolerance);
    if (distance > tolerance) {
      return false;
    }
    if (facets.slivers[facet]) {
      return true;
    }
    boolean exact = distance <= 2 * patch.tolerance;
    if (!exact && distance > SLOPE * facets.width(facet)) {
      return false;
    }
    if (facets.vertices[facet].length == 3) {
      return (exact && patch.type() == SurfaceType.TORUS)
          || facets.agreement(facet, patch.surface, patch.outward) > TILT;
    }
    // A narrow plane that leaves a curve along its tangent is farthest off at its own far edge.
    boolean leaves = !exact && distance > 0.75 * facets.sag(facet, patch.surface);
    return !leaves
        && evidence.faces(facet, patch.surface, patch.outward)
        && !evidence.flat(facet, patch, patch.tolerance);
  }
}
