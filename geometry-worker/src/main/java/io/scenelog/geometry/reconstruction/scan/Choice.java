package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.NormalLine;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.List;

/** Chooses the type of surface for some vertices. Each number that a type takes must earn its place. */
final class Choice {
  private static final List<SurfaceType> SIMPLEST_FIRST =
      List.of(SurfaceType.PLANE, SurfaceType.SPHERE, SurfaceType.CYLINDER, SurfaceType.CONE, SurfaceType.TORUS);

  /** In variances: what a number must take off the sum of squares, beyond what chance would. */
  private static final double PRICE = 7;

  /** And for each vertex, since no face is perfect and no border exact. */
  private static final double PRICE_PER_VERTEX = 0.04;

  /** In variances: no surface leaves a smaller mean square. */
  private static final double LEAST_MISFIT = 0.85;

  /** In spacings: a scan shows nothing that is curved more tightly. */
  private static final double LEAST_RADIUS = 0.9;

  /** The least mean cosine between a surface's normals and its vertices'. */
  private static final double LEAST_FACING = 0.9;

  private static final int LINES = 96;

  private final Cloud cloud;
  private final double sigma;

  Choice(Cloud cloud, double sigma) {
    this.cloud = cloud;
    this.sigma = sigma;
  }

  /** The hints are surfaces to start from, or whose axes may be shared. */
  Sheet best(int[] vertices, List<Surface> hints) {
    Points points = cloud.points(vertices);
    int[] few = Picks.of(vertices, LINES);
    List<NormalLine> lines = cloud.lines(few);
    Sheet best = Sheet.of(Starts.plane(points, Vec3.Z), cloud, few);
    double least = misfit(points, best.surface()) + price(SurfaceType.PLANE, points);
    for (SurfaceType type : SIMPLEST_FIRST.subList(1, SIMPLEST_FIRST.size())) {
      if (LEAST_MISFIT + price(type, points) < least) {
        Sheet sheet = Sheet.of(Fits.of(type, points, lines, hints), cloud, few);
        double cost = misfit(points, sheet.surface()) + price(type, points);
        if (cost < least && plausible(sheet, few)) {
          best = sheet;
          least = cost;
        }
      }
    }
    return best;
  }

  /** The best surface of the same type nearby. */
  Sheet refit(Sheet sheet, int[] vertices) {
    Points points = cloud.points(vertices);
    Surface moved = Refinement.of(sheet.surface(), points);
    return Fits.real(moved, points) ? Sheet.of(moved, cloud, vertices) : sheet;
  }

  /** The mean square distance, in variances of the noise. */
  double misfit(int[] vertices, Sheet sheet) {
    return misfit(cloud.points(vertices), sheet.surface());
  }

  private double misfit(Points points, Surface surface) {
    double rms = points.rms(surface) / sigma;
    return rms * rms;
  }

  private static double price(SurfaceType type, Points points) {
    // A sphere is priced as a cylinder, since a strip of either fits the other and is rarely a ball.
    int numbers = Freedom.count(type == SurfaceType.SPHERE ? SurfaceType.CYLINDER : type);
    return numbers * (PRICE / points.count() + PRICE_PER_VERTEX);
  }

  private boolean plausible(Sheet sheet, int[] vertices) {
    double facing = 0;
    double radius = 0;
    for (int vertex : vertices) {
      facing += sheet.facing(cloud, vertex);
      radius += sheet.radius(cloud.point(vertex));
    }
    return facing > LEAST_FACING * vertices.length && radius > LEAST_RADIUS * cloud.spacing() * vertices.length;
  }
}
