package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.NormalLine;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Rims;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries types of surface on a few facets. It changes nothing, so any thread may call it. */
final class Guesses {
  private static final int MOST_POINTS = 40;

  /** A start that misses by more than this share of the facets' extent leads nowhere. */
  private static final double HOPELESS = 0.08;

  /** Surfaces whose normals differ by less than this, in radians, are the same but for noise. */
  private static final double SAME_NORMAL = 0.004;

  /**
   * What came of trying.
   *
   * @param misfit the least tolerance at which there would have been a patch
   */
  record Outcome(@Nullable Patch patch, double misfit) {}

  private final Facets facets;
  private final Evidence evidence;

  Guesses(Facets facets, Evidence evidence) {
    this.facets = facets;
    this.evidence = evidence;
  }

  /**
   * The first of the types that fits.
   *
   * @param hints surfaces nearby, whose axes the new one may share
   */
  Outcome simplest(int[] own, List<SurfaceType> types, List<Surface> hints, double tolerance) {
    return simplest(own, types, hints, tolerance, false);
  }

  private Outcome simplest(int[] own, List<SurfaceType> types, List<Surface> hints, double tolerance, boolean thorough) {
    int[] triangles = facets.triangles(own);
    Points vertices = Points.of(facets.mesh, facets.mesh.vertices(triangles));
    Points points = vertices.thinned(MOST_POINTS);
    Starts starts = new Starts(points, NormalLine.of(facets.mesh, triangles, MOST_POINTS));
    double hopeless = HOPELESS * points.radius();
    double misfit = Double.POSITIVE_INFINITY;
    List<Surface> leads = new ArrayList<>(hints);
    if (types.contains(SurfaceType.CONE) || types.contains(SurfaceType.TORUS)) {
      leads.addAll(Rims.of(facets.mesh, triangles));
    }
    for (SurfaceType type : types) {
      if (points.count() < Freedom.count(type)) {
        continue;
      }
      List<Surface> all = starts.of(type, type == SurfaceType.CYLINDER ? hints : leads);
      int tries = thorough ? all.size() : type == SurfaceType.TORUS ? 2 : 1;
      for (Surface start : nearest(all, points, hopeless, tries)) {
        Surface surface = thorough ? Refinement.of(start, points) : Refinement.toward(tolerance, start, points);
        double farthest = vertices.farthest(surface);
        if (farthest > tolerance) {
          misfit = Math.min(misfit, farthest);
          continue;
        }
        boolean outward = facets.outward(own, surface);
        if (Fits.real(surface, points) && allFace(own, surface, outward)) {
          return new Outcome(new Patch(surface, outward, own, tolerance), farthest);
        }
      }
    }
    return new Outcome(null, misfit);
  }

  /** The same facets on a simpler surface, if one fits as well. */
  Patch simplified(Patch patch) {
    List<SurfaceType> simpler = simplerThan(patch);
    if (simpler.isEmpty()) {
      return patch;
    }
    Patch found = simplest(patch.facets, simpler, List.of(patch.surface), patch.tolerance, patch.facets.length < MOST_POINTS || patch.type() == SurfaceType.SPHERE).patch();
    return found == null ? patch : found;
  }

  /**
   * The patch fitted to all its vertices, on a simpler surface if the difference is only the file's
   * inexact edges: a hole whose two rims differ by a micron is no cone.
   */
  Patch finished(Patch patch, double loosest) {
    Points points = facets.points(patch.facets);
    double limit = Math.min(loosest, 1000 * patch.tolerance);
    Patch simpler = simplest(patch.facets, simplerThan(patch), List.of(patch.surface), limit).patch();
    if (simpler != null && (points.rms(simpler.surface) <= 2 * points.rms(patch.surface) || alike(patch, simpler, points))) {
      return simpler.with(Refinement.of(simpler.surface, points));
    }
    Points exact = points.within(patch.tolerance, patch.surface);
    return exact.count() > Freedom.count(patch.type()) ? patch.with(Refinement.of(patch.surface, exact)) : patch;
  }

  private static boolean alike(Patch one, Patch other, Points all) {
    if (other.type() == SurfaceType.CYLINDER && one.surface instanceof Surface.Cone cone) {
      // A short arc of any narrow cone is much like a cylinder, but only along another axis.
      return cone.halfAngle() < SAME_NORMAL;
    }
    Points points = all.thinned(MOST_POINTS);
    return IntStream.range(0, points.count()).mapToObj(points::get).allMatch(at -> one.normal(at).distance(other.normal(at)) < SAME_NORMAL);
  }

  private static List<SurfaceType> simplerThan(Patch patch) {
    return Arrays.stream(SurfaceType.values()).filter(type -> type.compareTo(patch.type()) < 0).toList();
  }

  /** The starts that are worth refining, the nearest first. */
  private static List<Surface> nearest(List<Surface> starts, Points points, double hopeless, int most) {
    NavigableMap<Double, Surface> byMiss = new TreeMap<>();
    starts.forEach(start -> byMiss.put(points.rms(start), start));
    List<Surface> nearest = new ArrayList<>(byMiss.headMap(hopeless).values());
    return nearest.subList(0, Math.min(nearest.size(), most));
  }

  private boolean allFace(int[] own, Surface surface, boolean outward) {
    for (int facet : own) {
      if (!facets.slivers[facet] && !evidence.faces(facet, surface, outward)) {
        return false;
      }
    }
    return true;
  }

}
