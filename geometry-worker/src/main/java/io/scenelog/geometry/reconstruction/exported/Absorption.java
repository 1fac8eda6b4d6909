package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.geometry.reconstruction.mesh.Ints;
import java.util.Arrays;

/**
 * Gives patches the free facets beside them that lie on their surfaces, without fitting afresh.
 * These are slivers that face any way, and the rims of faces whose edges the CAD file only
 * approximated.
 */
final class Absorption {
  /** The cosine of the widest tilt of a triangle that is no sliver. */
  private static final double TILT = Math.cos(Math.toRadians(60));

  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final Marks met;

  Absorption(Partition partition, Evidence evidence) {
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.met = new Marks(facets.count());
  }

  void run(double tolerance) {
    for (Patch patch : partition.patches()) {
      partition.claim(widened(patch, tolerance));
    }
  }

  private Patch widened(Patch patch, double tolerance) {
    met.clear();
    Ints members = new Ints();
    Arrays.stream(patch.facets).forEach(members::add);
    for (int index = 0; index < members.size(); index++) {
      for (int facet : facets.neighbours[members.get(index)]) {
        if (partition.free(facet) && met.add(facet) && belongs(facet, patch, tolerance)) {
          members.add(facet);
        }
      }
    }
    return members.size() == patch.facets.length ? patch : patch.on(members.toArray());
  }

  private boolean belongs(int facet, Patch patch, double tolerance) {
    if (facets.distance(facet, patch.surface, tolerance) > tolerance) {
      return false;
    }
    if (facets.vertices[facet].length > 3 && !facets.slivers[facet]) {
      return evidence.faces(facet, patch.surface, patch.outward) && !evidence.flat(facet, patch, patch.tolerance);
    }
    return facets.slivers[facet] || facets.agreement(facet, patch.surface, patch.outward) > TILT;
  }
}
