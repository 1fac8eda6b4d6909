package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;

/**
 * Finds the faces that no analytic surface fits. By now each is a mosaic of small planes and of
 * patches that only approximate it, which meet at shallow folds that no designer drew.
 */
final class Freeforms {
  /** Fewer doubtful pieces than this in a row are taken at their word. */
  private static final int SMALLEST_MOSAIC = 5;

  /** A true face's neighbours leave its surface by this many times its own residual. */
  private static final double CONTRAST = 12;

  /** A facet this many times as wide as those that it runs into is a plane. */
  private static final double WIDE = 5;

  /** A mosaic folds by no more than this many of the exporter's steps. */
  private static final double FOLD_STEPS = 2.2;

  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final double shallow;

  Freeforms(Partition partition, Evidence evidence) {
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.shallow = FOLD_STEPS * evidence.widestStep();
  }

  void run() {
    boolean[] doubtful = new boolean[facets.count()];
    Arrays.stream(partition.freeFacets()).parallel().forEach(facet -> doubtful[facet] = !plane(facet));
    partition.patches().parallelStream().filter(this::doubtful).forEach(patch -> Arrays.stream(patch.facets).forEach(facet -> doubtful[facet] = true));
    DisjointSets mosaics = new DisjointSets(facets.count());
    for (int facet = 0; facet < facets.count(); facet++) {
      for (int other : facets.neighbours[facet]) {
        if (doubtful[facet] && doubtful[other] && continues(facet, other)) {
          mosaics.join(facet, other);
        }
      }
    }
    Buckets members = Buckets.of(mosaics.labels());
    for (int mosaic = 0; mosaic < members.count(); mosaic++) {
      int[] own = members.members(mosaic);
      if (Arrays.stream(own).filter(partition::first).count() >= SMALLEST_MOSAIC) {
        partition.claim(new Patch(new Surface.Freeform(), true, own, 0));
      }
    }
  }

  private boolean continues(int facet, int other) {
    Patch owner = partition.owner(facet);
    boolean triangles = facets.vertices[facet].length == 3 && facets.vertices[other].length == 3;
    return (owner != null && owner.has(other))
        || facets.fold(facet, other) < shallow
        || (triangles && facets.smooth(facet, other));
  }

  private boolean plane(int facet) {
    double widest = 0;
    for (int other : facets.neighbours[facet]) {
      if (facets.fold(facet, other) < shallow && !facets.slivers[other]) {
        widest = Math.max(widest, facets.width(other));
      }
    }
    return !Walk.mayCurve(facet, partition) || (widest > 0 && facets.vertices[facet].length > 3 && facets.width(facet) > WIDE * widest);
  }

  private boolean doubtful(Patch patch) {
    if (patch.type() == SurfaceType.PLANE) {
      return facets.points(patch.facets).count() <= Walk.MOST_VERTICES || fadesOut(patch);
    }
    return fadesOut(patch) || (patch.type() == SurfaceType.CONE && evidence.strip(patch) && kinked(patch))
        || (evidence.verdict(patch) != Evidence.Verdict.SURE && kinked(patch));
  }

  /** Whether the patch ends where the tolerance ran out, and not where the surface changes. */
  private boolean fadesOut(Patch patch) {
    double limit = CONTRAST * Math.min(patch.tolerance, facets.points(patch.facets).farthest(patch.surface));
    int smooth = 0;
    int near = 0;
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        if (!patch.has(other) && facets.smooth(facet, other)) {
          smooth++;
          near += facets.distance(other, patch.surface, limit) <= limit ? 1 : 0;
        }
      }
    }
    return 4 * near > smooth;
  }

  /** Whether the patch folds slightly into its neighbours, as the rows of a turned spline do. */
  private boolean kinked(Patch patch) {
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        if (!patch.has(other) && facets.fold(facet, other) < shallow) {
          Patch owner = partition.owner(other);
          Vec3 at = facets.meeting(facet, other);
          if (Axes.angle(patch.normal(at), owner == null ? facets.normals[other] : owner.normal(at)) > 1e-3) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
