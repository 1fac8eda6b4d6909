package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures how well surfaces fit the triangles that they were given. */
public final class Regions {
  /**
   * The cosine within which a scan's vertex faces its surface's way, unless an edge rounds it off.
   */
  public static final double CLEAR_OF_EDGES = Math.cos(Math.toRadians(14));

  /** With fewer such vertices, a region is fitted to all that it has. */
  public static final int LEAST_CLEAR = 12;

  /** A scanned region is fitted to at most so many vertices. */
  private static final int SCAN_SAMPLE = 2000;

  /** How many rings of a scan's triangles an edge rounds off. */
  private static final int ROUNDED_RINGS = 2;

  /** A ring stays if less than this share is within it, as too little of the curve would show. */
  private static final double LEAST_CORE = 0.4;

  private Regions() {}

  /**
   * Numbers the edge-connected pieces of labelled triangles in the order of their first triangles.
   *
   * @param labels each triangle's index into the surfaces
   */
  public static Segmentation assemble(
      CleanMesh mesh, int[] labels, List<Surface> surfaces, Noise noise) {
    int[] regionOf = pieces(mesh, labels);
    Buckets triangles = Buckets.of(regionOf);
    List<Region> regions =
        IntStream.range(0, triangles.count())
            .parallel()
            .mapToObj(triangles::members)
            .map(own -> measure(mesh, own, surfaces.get(labels[own[0]]), noise.tolerance()))
            .toList();
    return new Segmentation(mesh, regionOf, regions, noise);
  }

  private static int[] pieces(CleanMesh mesh, int[] labels) {
    DisjointSets pieces = new DisjointSets(labels.length);
    for (int half = 0; half < 3 * labels.length; half++) {
      if (mesh.twin(half) > half && labels[half / 3] == labels[mesh.across(half)]) {
        pieces.join(half / 3, mesh.across(half));
      }
    }
    return pieces.labels();
  }

  /**
   * The vertices to fit a region to. In a scan they are a sample, without its rounded-off edges.
   */
  public static Points points(Segmentation segmentation, int region) {
    CleanMesh mesh = segmentation.mesh();
    int[] triangles = segmentation.triangles(region);
    if (segmentation.noise().scan()) {
      Surface surface = segmentation.regions().get(region).surface();
      int[] sample = Picks.of(mesh.vertices(Picks.of(triangles, SCAN_SAMPLE)), SCAN_SAMPLE);
      int[] clear =
          Arrays.stream(sample)
              .filter(
                  vertex ->
                      Math.abs(surface.distance(mesh.point(vertex)))
                          < segmentation.noise().tolerance())
              .filter(
                  vertex ->
                      Math.abs(surface.normal(mesh.point(vertex)).dot(mesh.vertexNormal(vertex)))
                          > CLEAR_OF_EDGES)
              .toArray();
      return Points.of(mesh, clear.length < LEAST_CLEAR ? sample : clear);
    }
    return Points.of(mesh, mesh.vertices(triangles));
  }

  /**
   * The triangles to fit a region to when its surface is not known. In a scan these leave out the
   * rings along its border, which the edge rounds off.
   */
  public static int[] core(Segmentation segmentation, int region) {
    int[] core = segmentation.triangles(region);
    for (int ring = 0; ring < ROUNDED_RINGS && segmentation.noise().scan(); ring++) {
      int[] inner = withoutRim(segmentation.mesh(), core);
      if (inner.length < Math.max(LEAST_CLEAR, LEAST_CORE * core.length)) {
        break;
      }
      core = inner;
    }
    return core;
  }

  /** Of some triangles in ascending order, those with no vertex on their border. */
  private static int[] withoutRim(CleanMesh mesh, int[] triangles) {
    Set<Integer> rim =
        Arrays.stream(triangles)
            .flatMap(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3))
            .filter(half -> Arrays.binarySearch(triangles, mesh.across(half)) < 0)
            .mapToObj(mesh::from)
            .collect(Collectors.toSet());
    return Arrays.stream(triangles)
        .filter(
            triangle ->
                IntStream.range(3 * triangle, 3 * triangle + 3)
                    .noneMatch(half -> rim.contains(mesh.from(half))))
        .toArray();
  }

  /** The same regions on other surfaces. */
  public static Segmentation refitted(Segmentation segmentation, List<Surface> surfaces) {
    double tolerance = segmentation.noise().tolerance();
    return segmentation.with(
        IntStream.range(0, surfaces.size())
            .parallel()
            .mapToObj(
                region ->
                    measure(
                        segmentation.mesh(),
                        segmentation.triangles(region),
                        surfaces.get(region),
                        tolerance))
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
      facing +=
          mesh.area(triangle) * mesh.normal(triangle).dot(surface.normal(mesh.centroid(triangle)));
      area += mesh.area(triangle);
    }
    Points points = Points.of(mesh, mesh.vertices(triangles));
    double rms = points.rms(surface);
    double closeness = 1 / (1 + Math.pow(rms / tolerance, 4));
    double support =
        1 - Math.pow(0.5, Math.max(1, 2 + points.count() - Freedom.count(surface.type())));
    double confidence = Math.min(1, closeness * support * Math.abs(facing) / area);
    if (facing < 0 && surface instanceof Surface.Plane(Vec3 origin, Vec3 normal)) {
      return new Region(new Surface.Plane(origin, normal.times(-1)), true, rms, confidence);
    }
    return new Region(surface, facing >= 0, rms, confidence);
  }
}
