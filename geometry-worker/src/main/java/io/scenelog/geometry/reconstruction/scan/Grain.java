package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.LeastSquares;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.stream.IntStream;

/**
 * Measures a scan's noise over patches of some width. Scanners smooth their meshes, so neighbouring
 * vertices alone would show too little of it.
 */
final class Grain {
  private static final int PATCHES = 300;
  private static final int PATCH_SIZE = 40;
  private static final int QUADRIC_TERMS = 6;

  /** Patches that cross an edge are the rougher ones, so one below the median is read. */
  private static final double QUANTILE = 0.3;

  /** What that patch shows of pure noise. */
  private static final double QUANTILE_SIGMAS = 0.93;

  /** In spacings: meshing alone moves vertices this far off a curved surface. */
  private static final double FINEST = 0.015;

  private Grain() {}

  /** The standard deviation of the vertices from the true surface. */
  static double of(Cloud cloud) {
    double[] roughness =
        IntStream.range(0, Math.min(PATCHES, cloud.count()))
            .parallel()
            .mapToObj(
                pick ->
                    cloud.around(
                        Picks.among(cloud.count(), pick, PATCHES), PATCH_SIZE, Growth.SEED_FACING))
            .filter(patch -> patch.length == PATCH_SIZE)
            .mapToDouble(patch -> roughness(cloud.points(patch)))
            .sorted()
            .toArray();
    double measured =
        roughness.length == 0
            ? 0
            : roughness[(int) (QUANTILE * roughness.length)] / QUANTILE_SIGMAS;
    return Math.max(measured, FINEST * cloud.spacing());
  }

  /** What is left of the points' heights over their plane once a quadric is taken off. */
  private static double roughness(Points points) {
    Surface.Plane plane = Starts.plane(points, Vec3.Z);
    Vec3 u = Axes.square(plane.normal());
    Vec3 v = plane.normal().cross(u);
    double[][] rows = new double[points.count()][];
    LeastSquares equations = new LeastSquares(QUADRIC_TERMS);
    for (int index = 0; index < rows.length; index++) {
      Vec3 from = points.get(index).minus(plane.origin());
      double x = from.dot(u);
      double y = from.dot(v);
      rows[index] = new double[] {1, x, y, x * x, x * y, y * y};
      equations.add(from.dot(plane.normal()), rows[index]);
    }
    double[] quadric = equations.solve();
    double squares = 0;
    for (int index = 0; index < rows.length; index++) {
      double error = plane.distance(points.get(index));
      for (int term = 0; term < QUADRIC_TERMS; term++) {
        error -= quadric[term] * rows[index][term];
      }
      squares += error * error;
    }
    return Math.sqrt(squares / (rows.length - QUADRIC_TERMS));
  }
}
