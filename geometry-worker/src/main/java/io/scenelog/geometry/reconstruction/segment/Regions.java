package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how well surfaces fit the triangles that they were given. */
public final class Regions {
  private Regions() {}

  /**
   * Numbers the edge-connected pieces of labelled triangles in the order of their first triangles.
   *
   * @param labels each triangle's index into the surfaces
   */
  public static Segmentation assemble(CleanMesh mesh, int[] labels, List<Surface> surfaces, Noise noise) {
    DisjointSets pieces = new DisjointSets(labels.length);
    for (int half = 0; half < 3 * labels.length; half++) {
      if (mesh.twin(half) > half && labels[half / 3] == labels[mesh.across(half)]) {
        pieces.join(half / 3, mesh.across(half));
      }
    }
    int[] regionOf = pieces.labels();
    Buckets triangles = Buckets.of(regionOf);
    List<Region> regions =
        IntStream.range(0, triangles.count())
            .parallel()
            .mapToObj(triangles::members)
            .map(own -> measure(mesh, own, surfaces.get(labels[own[0]]), noise.tolerance()))
            .toList();
    return new Segmentation(mesh, regionOf, regions, noise);
  }

  /** The same regions on other surfaces. */
  public static Segmentation refitted(Segmentation segmentation, List<Surface> surfaces) {
    double tolerance = segmentation.noise().tolerance();
    return segmentation.with(
        IntStream.range(0, surfaces.size())
            .parallel()
            .mapToObj(region -> measure(segmentation.mesh(), segmentation.triangles(region), surfaces.get(region), tolerance))
            .toList());
  }

  /**
   * Confidence is the product of three shares: how far the residual stays within the tolerance, how
   * well the triangles face the surface's way, and how many more vertices there are than it takes
   * to fix such a surface.
   */
  public static Region measure(CleanMesh mesh, int[] triangles, Surface surface, double tolerance) {
    if (surface instanceof Surface.Freeform) {
      return new Region(surface, true, 0, 0);
    }
    double facing = 0;
    double area = Double.MIN_NORMAL;
    for (int triangle : triangles) {
      facing += mesh.area(triangle) * mesh.normal(triangle).dot(surface.normal(mesh.centroid(triangle)));
      area += mesh.area(triangle);
    }
    Points points = Points.of(mesh, mesh.vertices(triangles));
    double rms = points.rms(surface);
    double closeness = 1 / (1 + Math.pow(rms / tolerance, 4));
    double support = 1 - Math.pow(0.5, Math.max(1, 2 + points.count() - Freedom.count(surface.type())));
    double confidence = Math.min(1, closeness * support * Math.abs(facing) / area);
    if (facing < 0 && surface instanceof Surface.Plane(Vec3 origin, Vec3 normal)) {
      return new Region(new Surface.Plane(origin, normal.times(-1)), true, rms, confidence);
    }
    return new Region(surface, facing >= 0, rms, confidence);
  }
}
