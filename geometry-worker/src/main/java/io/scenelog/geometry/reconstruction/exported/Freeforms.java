package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;

/**
 * Finds the faces that no analytic surface fits. By now each is a mosaic of small planes and of
 * patches that only approximate it, which meet at shallow folds that no designer drew.
 */
final class Freeforms {
  /** Fewer doubtful pieces than this in a row are taken at their word. */
  private static final int SMALLEST_MOSAIC = 5;


  /** A facet this many times as wide as those that it runs into is a plane. */
  private static final double WIDE = 4;

  /** A mosaic folds by no more than this many of the exporter's steps. */
  private static final double FOLD_STEPS = 1.25;

  /** In radians: the least that is allowed for, as the only cylinders may be large and fine. */
  private static final double LEAST_FOLD = Math.toRadians(10);

  /** So many vertices more than its surface needs prove a patch, if they lie exactly on it. */
  private static final int SPARE = 3;

  /** So many prove it if they lie nearly on it, whatever the others do. */
  private static final int AMPLE = 16;

  /** A patch of fewer facets that folds into its neighbours may be a chance fit. */
  private static final int SMALL_PATCH = 40;

  /** Relative to its distance from the tangent: how near a facet of like curvature stays. */
  private static final double SAME_CURVATURE = 0.15;

  /** Relative to their facets' fold: surfaces that meet at more were not drawn tangent. */
  private static final double KINK = 0.15;

  private final double precision;
  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final double shallow;

  Freeforms(Partition partition, Evidence evidence, double precision) {
    this.precision = precision;
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.shallow = Math.max(LEAST_FOLD, FOLD_STEPS * evidence.seenStep());
  }

  void run() {
    boolean[] doubtful = new boolean[facets.count()];
    
    partition.patches().parallelStream().filter(this::doubtful).forEach(patch -> Arrays.stream(patch.facets).forEach(facet -> doubtful[facet] = true));
    Arrays.stream(partition.freeFacets()).parallel().forEach(facet -> doubtful[facet] = !plane(facet, doubtful));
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

  private boolean plane(int facet, boolean[] doubtful) {
    double widest = 0;
    for (int other : facets.neighbours[facet]) {
      if (facets.fold(facet, other) < shallow && !facets.slivers[other]) {
        if (facets.vertices[facet].length > 3 && !partition.free(other) && !doubtful[other] && tangent(facet, other)) {
          return true;
        }
        widest = Math.max(widest, facets.width(other));
      }
    }
    return !Walk.mayCurve(facet, partition) || (widest > 0 && facets.vertices[facet].length > 3 && facets.width(facet) > WIDE * widest);
  }

  private boolean doubtful(Patch patch) {
    Points points = facets.points(patch.facets);
    if (patch.type() == SurfaceType.CONE && row(patch) && kinked(patch)) {
      return true;
    }
    int exact = points.within(precision / 2, patch.surface).count();
    int near = points.within(2 * precision, patch.surface).count();
    int needed = Freedom.count(patch.type());
    boolean proven = (exact == points.count() && exact >= needed + SPARE) || (near >= needed + AMPLE && 3 * near > points.count());
    // Any three circles about one axis lie on a torus, however many vertices they have.
    if (proven && (patch.type() != SurfaceType.TORUS || evidence.verdict(patch) == Evidence.Verdict.SURE)) {
      return false;
    }
    if (patch.type() == SurfaceType.PLANE) {
      return points.count() <= Walk.MOST_VERTICES;
    }
    return curvesOn(patch) || (exact < points.count() || evidence.verdict(patch) != Evidence.Verdict.SURE) && (patch.facets.length < SMALL_PATCH || proven) && kinked(patch);
  }

  /** Whether a patch is a single row of facets, which all touch its border. */
  private boolean row(Patch patch) {
    return facets.triangles(patch.facets).length <= facets.points(patch.facets).count();
  }

  /** Whether the mesh goes on past a patch's border with much the same curvature. */
  private boolean curvesOn(Patch patch) {
    double rough = 2 * facets.points(patch.facets).farthest(patch.surface);
    int smooth = 0;
    int alike = 0;
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        if (!patch.has(other) && facets.smooth(facet, other) && !facets.slivers[other]) {
          smooth++;
          alike += Walk.small(other, facets) && follows(patch, facet, other, rough) ? 1 : 0;
        }
      }
    }
    return alike > 0 && 4 * alike >= smooth;
  }

  private boolean follows(Patch patch, int facet, int other, double rough) {
    Vec3 at = facets.meeting(facet, other);
    Surface tangent = new Surface.Plane(at, patch.normal(at));
    Points beyond = facets.points(other);
    return beyond.farthest(patch.surface) < Math.max(SAME_CURVATURE * beyond.farthest(tangent), rough);
  }

  /** Whether the patch folds slightly into its neighbours, as the rows of a turned spline do. */
  private boolean kinked(Patch patch) {
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        if (!patch.has(other) && facets.fold(facet, other) < shallow && !tangent(facet, other)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the surfaces under two facets meet far more smoothly than the facets do. */
  private boolean tangent(int facet, int other) {
    Vec3 at = facets.meeting(facet, other);
    return Axes.angle(normal(facet, at), normal(other, at)) < KINK * facets.fold(facet, other);
  }

  private Vec3 normal(int facet, Vec3 at) {
    Patch owner = partition.owner(facet);
    return owner == null ? facets.normals[facet] : owner.normal(at);
  }
}
