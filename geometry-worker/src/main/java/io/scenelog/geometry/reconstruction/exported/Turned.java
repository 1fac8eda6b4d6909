package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the scraps of a turned chamfer that teeth or slots have cut up. Each has too few vertices
 * to give a cone by itself, and passes for a plane, but about a known axis a cone has two unknowns.
 */
final class Turned {
  /** The axes of so many of the largest cylinders are tried. */
  private static final int AXES = 6;

  /** Any four corners that lie evenly about an axis are on a cone, and on a plane too. */
  private static final int FEWEST_VERTICES = 5;

  /** The cone must be this many times nearer to the vertices than the plane is. */
  private static final double CONTRAST = 8;

  /** In radians: a cone that is nearer to a plane or a cylinder than this is no chamfer. */
  private static final double LEAST_TAPER = Math.toRadians(5);

  /** The cosine within which the cone must face the plane's way. */
  private static final double FACING = Math.cos(Math.toRadians(10));

  private Turned() {}

  static Segmentation of(Segmentation regions) {
    CleanMesh mesh = regions.mesh();
    double[] areas =
        IntStream.range(0, regions.regions().size())
            .mapToDouble(
                region -> Arrays.stream(regions.triangles(region)).mapToDouble(mesh::area).sum())
            .toArray();
    List<Surface.Cylinder> shafts =
        IntStream.range(0, areas.length)
            .boxed()
            .sorted(Comparator.comparingDouble(region -> -areas[region]))
            .map(region -> regions.regions().get(region).surface())
            .filter(Surface.Cylinder.class::isInstance)
            .map(Surface.Cylinder.class::cast)
            .limit(AXES)
            .toList();
    return regions.with(
        IntStream.range(0, areas.length)
            .parallel()
            .mapToObj(
                region ->
                    cone(regions, region, shafts)
                        .map(
                            cone ->
                                Regions.measure(
                                    mesh,
                                    regions.triangles(region),
                                    cone,
                                    regions.noise().tolerance()))
                        .orElse(regions.regions().get(region)))
            .toList());
  }

  private static Optional<Surface> cone(
      Segmentation regions, int region, List<Surface.Cylinder> shafts) {
    if (!(regions.regions().get(region).surface() instanceof Surface.Plane plane)) {
      return Optional.empty();
    }
    Points points = Regions.points(regions, region);
    double limit = points.farthest(plane) / CONTRAST;
    if (points.count() < FEWEST_VERTICES || limit < regions.noise().tolerance()) {
      return Optional.empty();
    }
    return shafts.stream()
        .flatMap(shaft -> about(shaft, points).stream())
        .filter(cone -> points.farthest(cone) < limit)
        .filter(cone -> Math.abs(cone.normal(points.centroid()).dot(plane.normal())) > FACING)
        .min(Comparator.comparingDouble(points::farthest));
  }

  /** The line through the points' heights and distances from an axis, turned about it. */
  private static Optional<Surface> about(Surface.Cylinder shaft, Points points) {
    double[] heights = new double[points.count()];
    double[] reaches = new double[points.count()];
    for (int index = 0; index < heights.length; index++) {
      Vec3 from = points.get(index).minus(shaft.origin());
      heights[index] = from.dot(shaft.axis());
      reaches[index] = Axes.across(from, shaft.axis()).length();
    }
    double height = Arrays.stream(heights).sum() / heights.length;
    double reach = Arrays.stream(reaches).sum() / heights.length;
    double rise = 0;
    double run = 0;
    for (int index = 0; index < heights.length; index++) {
      rise += (reaches[index] - reach) * (heights[index] - height);
      run += (heights[index] - height) * (heights[index] - height);
    }
    double angle = Math.atan2(Math.abs(rise), run);
    if (angle < LEAST_TAPER || angle > Math.PI / 2 - LEAST_TAPER) {
      return Optional.empty();
    }
    Vec3 apex = shaft.origin().plus(shaft.axis().times(height - reach * run / rise));
    return Optional.of(new Surface.Cone(apex, shaft.axis().times(Math.signum(rise)), angle));
  }
}
