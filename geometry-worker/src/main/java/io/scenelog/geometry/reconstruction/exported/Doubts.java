package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.function.Predicate;

/** Tells the pieces that may only approximate a freeform face from those that are faces. */
final class Doubts {
  /** So many vertices more than its surface needs prove a patch, if all lie exactly on it. */
  private static final int SPARE = 3;

  /** So many prove it if they lie nearly on it, whatever the others do. */
  private static final int AMPLE = 16;

  /** Relative to the most that its facets sag: the residual of a patch that may be no true face. */
  private static final double ROUGH = 0.01;

  /** A patch of fewer facets that folds into its neighbours may be a chance fit. */
  private static final int SMALL_PATCH = 12;

  /** Relative to its distance from the tangent: how near a facet of like curvature stays. */
  private static final double SAME_CURVATURE = 0.25;

  /** Relative to their facets' fold: surfaces that meet at more were not drawn tangent. */
  private static final double KINK = 0.15;

  /** In radians: inexact edges make tangent faces meet at up to this. */
  private static final double LEAST_KINK = 0.003;

  /** A facet this many times as wide as those that it runs into is a plane. */
  private static final double WIDE = 4;

  /** A freeform face's facets fold by no more than this many of the exporter's steps. */
  private static final double FOLD_STEPS = 1.25;

  /** In radians: the least that is allowed for, as the only cylinders may be large and fine. */
  private static final double LEAST_FOLD = Math.toRadians(10);

  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final Predicate<Patch> suspect;
  private final double precision;
  private final double shallow;
  private final boolean[] doubtful;

  /**
   * Judges every piece.
   *
   * @param precision how far the file's rounding moves a vertex
   * @param suspect the patches whose residual is to be held against them
   */
  Doubts(Partition partition, Evidence evidence, double precision, Predicate<Patch> suspect) {
    this.suspect = suspect;
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.precision = precision;
    this.shallow = Math.max(LEAST_FOLD, FOLD_STEPS * evidence.seenStep());
    this.doubtful = new boolean[facets.count()];
    partition.patches().parallelStream()
        .filter(this::approximates)
        .forEach(patch -> Arrays.stream(patch.facets).forEach(facet -> doubtful[facet] = true));
    Arrays.stream(partition.freeFacets())
        .parallel()
        .forEach(facet -> doubtful[facet] = !plane(facet));
  }

  boolean about(int facet) {
    return doubtful[facet];
  }

  /** Whether two neighbours fold no more than those on one curved face do. */
  boolean shallow(int facet, int other) {
    return facets.fold(facet, other) < shallow;
  }

  private boolean plane(int facet) {
    int corners = facets.vertices[facet].length;
    if (corners == 3 || !Walk.small(facet, facets)) {
      return corners > 3;
    }
    double widest = 0;
    double largest = 0;
    for (int other : facets.neighbours[facet]) {
      if (shallow(facet, other) && !facets.slivers[other]) {
        if (!partition.free(other) && !doubtful[other] && tangent(facet, other)) {
          return true;
        }
        widest = Math.max(widest, facets.width(other));
        largest =
            Math.max(
                largest,
                facets.vertices[other].length > 3 ? facets.areas[other] : Double.MAX_VALUE);
      }
    }
    // In a low wall, such as a letter's, all strips are about as wide as the wall is high.
    return widest > 0
        && (facets.width(facet) > (corners > 5 ? WIDE / 2 : WIDE) * widest
            || facets.areas[facet] / WIDE > largest);
  }

  private boolean approximates(Patch patch) {
    if (patch.type() == SurfaceType.FREEFORM) {
      return true;
    }
    Points points = facets.points(patch.facets);
    if (patch.type() == SurfaceType.PLANE) {
      return points.count() <= Walk.MOST_VERTICES || runsOn(patch, points);
    }
    if (runsOn(patch, points)) {
      return true;
    }
    boolean oneRow = facets.triangles(patch.facets).length <= points.count();
    boolean sure = evidence.verdict(patch) == Evidence.Verdict.SURE;
    // Any two circles about one axis lie on a cone, and any three on a torus.
    boolean trivial =
        patch.type() == SurfaceType.CONE ? oneRow : patch.type() == SurfaceType.TORUS && !sure;
    if (proven(patch, points)) {
      return trivial && kinked(patch);
    }
    double residual = suspect.test(patch) ? points.farthest(patch.surface) : 0;
    boolean rough = residual > ROUGH * evidence.greatestSag(patch);
    return curvesOn(patch, residual)
        || ((rough || patch.facets.length < SMALL_PATCH) && kinked(patch));
  }

  private boolean proven(Patch patch, Points points) {
    int needed = Freedom.count(patch.type());
    int near = points.within(2 * precision, patch.surface).count();
    return (points.farthest(patch.surface) <= precision && points.count() >= needed + SPARE)
        || (near >= needed + AMPLE && 3 * near > points.count());
  }

  /** Whether the facets past a patch's border lie on its surface nearly as well as its own. */
  private boolean runsOn(Patch patch, Points points) {
    double rough = 3 * points.farthest(patch.surface);
    double greatestSag = evidence.greatestSag(patch) + rough;
    return shareOfBorder(
            patch,
            (_, other) ->
                facets.distance(other, patch.surface, rough) <= rough
                    && facets.sag(other, patch.surface) <= greatestSag)
        >= 0.4;
  }

  /** Whether the mesh goes on past a patch's border with much the same curvature. */
  private boolean curvesOn(Patch patch, double residual) {
    return shareOfBorder(
            patch,
            (facet, other) -> {
              Vec3 at = facets.meeting(facet, other);
              Points beyond = facets.points(other);
              return beyond.farthest(patch.surface)
                  < 2 * residual
                      + SAME_CURVATURE * beyond.farthest(new Surface.Plane(at, patch.normal(at)));
            })
        >= 0.25;
  }

  /** Whether the patch folds slightly into a neighbour, as the rows of a turned spline do. */
  private boolean kinked(Patch patch) {
    return shareOfBorder(patch, (facet, other) -> shallow(facet, other) && !tangent(facet, other))
        > 0;
  }

  private interface Crossing {
    boolean test(int facet, int other);
  }

  /** The share of the smooth ways out of a patch that lead to a small facet and pass a test. */
  private double shareOfBorder(Patch patch, Crossing crossing) {
    int smooth = 0;
    int passed = 0;
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        if (!patch.has(other) && facets.smooth(facet, other)) {
          smooth++;
          passed += Walk.small(other, facets) && crossing.test(facet, other) ? 1 : 0;
        }
      }
    }
    return (double) passed / Math.max(1, smooth);
  }

  /** Whether the surfaces under two facets meet far more smoothly than the facets do. */
  private boolean tangent(int facet, int other) {
    Vec3 at = facets.meeting(facet, other);
    return Axes.angle(normal(facet, at), normal(other, at))
        < Math.max(LEAST_KINK, KINK * facets.fold(facet, other));
  }

  private Vec3 normal(int facet, Vec3 at) {
    Patch owner = partition.owner(facet);
    return owner == null ? facets.normals[facet] : owner.normal(at);
  }
}
