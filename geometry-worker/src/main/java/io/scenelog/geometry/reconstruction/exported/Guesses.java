package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.NormalLine;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Rims;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tries types of surface on a few facets. It changes nothing, so any thread may call it. */
final class Guesses {
  private static final int MOST_POINTS = 40;

  /** A start that misses by more than this share of the facets' extent leads nowhere. */
  private static final double HOPELESS = 0.08;

  /**
   * What came of trying.
   *
   * @param misfit the least tolerance at which there might have been a patch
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
    int[] triangles = facets.triangles(own);
    Points vertices = Points.of(facets.mesh, facets.mesh.vertices(triangles));
    Points points = vertices.thinned(MOST_POINTS);
    Starts starts = new Starts(points, NormalLine.of(facets.mesh, triangles, MOST_POINTS));
    List<Surface> withRims = new ArrayList<>(hints);
    withRims.addAll(Rims.of(facets.mesh, triangles));
    double misfit = Double.POSITIVE_INFINITY;
    for (SurfaceType type : types) {
      if (points.count() < Freedom.count(type)) {
        continue;
      }
      for (Surface start : nearest(starts.of(type, withRims), points)) {
        Surface surface = Refinement.toward(tolerance, start, points);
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

  /** The starts that are worth refining: the one from the facets' own normals, and the nearest. */
  private static List<Surface> nearest(List<Surface> starts, Points points) {
    double hopeless = HOPELESS * points.radius();
    NavigableMap<Double, Surface> byMiss = new TreeMap<>();
    starts.forEach(start -> byMiss.put(points.rms(start), start));
    List<Surface> hopeful = new ArrayList<>(byMiss.headMap(hopeless).values());
    if (hopeful.size() < 2) {
      return hopeful;
    }
    Surface own = starts.getFirst();
    if (own instanceof Surface.Cylinder && hopeful.indexOf(own) > 0) {
      return List.of(own, hopeful.getFirst());
    }
    return hopeful.subList(0, own instanceof Surface.Torus ? 2 : 1);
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
