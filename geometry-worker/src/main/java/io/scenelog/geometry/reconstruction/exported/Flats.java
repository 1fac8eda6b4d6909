package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;

/** Joins free facets into planes, where the file's vertices lie a little off a flat face. */
final class Flats {
  /** The most, in radians, that such vertices tilt a facet. */
  private static final double TILT = 0.01;

  /** A plane ends in folds this many times its own, where a gentle curve just goes on. */
  private static final double CONTRAST = 4;

  private final Partition partition;
  private final Facets facets;
  private final Marks met;
  private final Marks spent;

  Flats(Partition partition) {
    this.partition = partition;
    this.facets = partition.facets;
    this.met = new Marks(facets.count());
    this.spent = new Marks(facets.count());
  }

  /** Leaves the small planes, which may yet prove to be facets of a curve. */
  void run(double tolerance) {
    run(tolerance, Walk.MOST_VERTICES / 2);
  }

  /** Takes those too. */
  void finish(double tolerance) {
    run(tolerance, 1);
  }

  private void run(double tolerance, int tooFewTriangles) {
    spent.clear();
    for (int seed : partition.freeFacets()) {
      if (!spent.has(seed) && partition.free(seed) && touchesItsLike(seed)) {
        Patch plane = grown(seed, tolerance);
        Arrays.stream(plane.facets).forEach(spent::add);
        if (plane.facets.length > 1
            && facets.triangles(plane.facets).length > tooFewTriangles
            && endsClearly(plane)) {
          partition.claim(plane);
        }
      }
    }
  }

  private boolean touchesItsLike(int facet) {
    for (int other : facets.neighbours[facet]) {
      if (partition.free(other) && (facets.slivers[other] || facets.fold(facet, other) < TILT)) {
        return true;
      }
    }
    return false;
  }

  private Patch grown(int seed, double tolerance) {
    Patch patch = new Patch(facets.plane(seed), true, new int[] {seed}, tolerance);
    while (true) {
      Surface plane = patch.surface;
      int[] reached =
          partition.spread(
              patch.facets,
              met,
              facet ->
                  !spent.has(facet)
                      && facets.distance(facet, plane, tolerance) <= tolerance
                      && (facets.slivers[facet] || facets.fold(seed, facet) < TILT));
      if (reached.length == patch.facets.length) {
        return patch;
      }
      patch =
          new Patch(
              Starts.plane(facets.points(reached), facets.normals[seed]), true, reached, tolerance);
    }
  }

  private boolean endsClearly(Patch plane) {
    Vec3 normal = plane.normal(Vec3.ZERO);
    double area = 0;
    double tilt = 0;
    double ending = Math.PI;
    for (int facet : plane.facets) {
      area += facets.areas[facet];
      tilt +=
          facets.slivers[facet]
              ? 0
              : facets.areas[facet] * Axes.angle(normal, facets.normals[facet]);
      for (int other : facets.neighbours[facet]) {
        if (!plane.has(other) && !facets.slivers[other]) {
          double fold = Axes.angle(normal, facets.normals[other]);
          // One that is only farther off the same plane joins at a looser tolerance.
          ending =
              fold < TILT / 4 && facets.areas[other] < facets.areas[facet] / 4
                  ? ending
                  : Math.min(ending, fold);
        }
      }
    }
    return ending > 2 * CONTRAST * tilt / area;
  }
}
