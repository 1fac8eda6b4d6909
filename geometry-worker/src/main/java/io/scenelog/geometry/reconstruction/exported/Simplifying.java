package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.NormalLine;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Rims;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a patch on the simplest surface that fits it as well. Any thread may call it. */
final class Simplifying {
  private static final int MOST_POINTS = 40;

  /** The distance between unit normals up to which two surfaces may stand for the same facets. */
  private static final double SAME_SIDE = 0.5;

  /** The same for two surfaces that differ only by the file's inexact edges. */
  private static final double SAME_NORMAL = 0.004;

  private final Facets facets;

  Simplifying(Facets facets) {
    this.facets = facets;
  }

  /** The same facets on a simpler surface that is within the patch's tolerance, if there is one. */
  Patch simplest(Patch patch) {
    Points points = facets.points(patch.facets);
    return simpler(patch, points, patch.tolerance)
        .filter(other -> points.farthest(other.surface) <= patch.tolerance)
        .filter(other -> turn(patch, other, points) < SAME_SIDE)
        .findFirst()
        .orElse(patch);
  }

  /**
   * The patch fitted to all its vertices, on a simpler surface if only the file's inexact edges
   * make the difference: a hole whose two rims differ by a micron is no cone.
   */
  Patch finished(Patch patch, double loosest) {
    Points points = facets.points(patch.facets);
    Optional<Patch> simpler =
        simpler(patch, points, loosest)
            .filter(other -> points.farthest(other.surface) <= loosest)
            .filter(other -> asGood(patch, other, points))
            .findFirst();
    Patch chosen = simpler.orElse(patch);
    Points exact = simpler.isPresent() ? points : points.within(patch.tolerance, patch.surface);
    return exact.count() > Freedom.count(chosen.type())
        ? chosen.with(Refinement.of(chosen.surface, exact))
        : chosen;
  }

  private static boolean asGood(Patch patch, Patch simpler, Points points) {
    if (points.rms(simpler.surface) <= 2 * points.rms(patch.surface)) {
      return turn(patch, simpler, points) < SAME_SIDE;
    }
    if (simpler.type() == SurfaceType.CYLINDER && patch.surface instanceof Surface.Cone cone) {
      // A short arc of any narrow cone is much like a cylinder, but only along another axis.
      return cone.halfAngle() < SAME_NORMAL;
    }
    return turn(patch, simpler, points) < SAME_NORMAL;
  }

  /** The best fit of each simpler type, the simplest first. */
  private Stream<Patch> simpler(Patch patch, Points all, double tolerance) {
    int[] triangles = facets.triangles(patch.facets);
    Points points = all.thinned(MOST_POINTS);
    Starts starts = new Starts(points, NormalLine.of(facets.mesh, triangles, MOST_POINTS));
    List<Surface> hints = new ArrayList<>(List.of(patch.surface));
    if (patch.type().compareTo(SurfaceType.CONE) > 0) {
      hints.addAll(Rims.of(facets.mesh, triangles));
    }
    return Arrays.stream(SurfaceType.values())
        .takeWhile(type -> type != patch.type())
        .flatMap(
            type ->
                starts.of(type, hints).stream()
                    .map(start -> Refinement.toward(tolerance, start, points))
                    .filter(surface -> Fits.real(surface, points))
                    .min(Comparator.comparingDouble(points::rms))
                    .stream())
        .map(
            surface ->
                new Patch(
                    surface, facets.outward(patch.facets, surface), patch.facets, patch.tolerance));
  }

  /** The greatest distance between two patches' unit normals. */
  private static double turn(Patch one, Patch other, Points all) {
    Points points = all.thinned(MOST_POINTS);
    Vec3 centroid = points.centroid();
    return IntStream.range(0, points.count())
        // A hair inside, since a cone has no normal at its apex.
        .mapToObj(index -> points.get(index).times(0.9999).plus(centroid.times(0.0001)))
        .mapToDouble(at -> one.normal(at).distance(other.normal(at)))
        .max()
        .orElse(0);
  }
}
