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
      List.of(SurfaceType.PLANE, SurfaceType.CYLINDER, SurfaceType.CONE, SurfaceType.SPHERE, SurfaceType.TORUS);

  /** In variances: what a number must take off the sum of squares, beyond what chance would. */
  private static final double PRICE = 7;

  /** And for each vertex, since no face is perfect and no border exact. */
  private static final double PRICE_PER_VERTEX = 0.03;

  /** Rounded-off edges make a narrow face look curved. */
  private static final double PRICE_PER_RIM_VERTEX = 0.25;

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

  /**
   * @param hints surfaces to start from, or whose axes may be shared
   * @param rim the share of the vertices that are beside a sharp edge
   */
  Sheet best(int[] vertices, List<Surface> hints, double rim) {
    double price = PRICE / vertices.length + PRICE_PER_VERTEX + PRICE_PER_RIM_VERTEX * rim;
    Points points = cloud.points(vertices);
    int[] few = Picks.of(vertices, LINES);
    List<NormalLine> lines = cloud.lines(few);
    Sheet best = Sheet.of(Starts.plane(points, Vec3.Z), cloud, few);
    double least = misfit(points, best.surface()) + price * numbers(SurfaceType.PLANE);
    for (SurfaceType type : SIMPLEST_FIRST.subList(1, SIMPLEST_FIRST.size())) {
      if (LEAST_MISFIT + price * numbers(type) < least) {
        Sheet sheet = Sheet.of(Fits.of(type, points, lines, hints), cloud, few);
        double cost = misfit(points, sheet.surface()) + price * numbers(type);
        // The torus that a sphere also is fits no worse, and must not win by that.
        boolean earned = cost + (best.surface().type() == SurfaceType.SPHERE ? 3 * price : 0) < least;
        if (earned && plausible(sheet, few)) {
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
  double misfit(int[] vertices, Surface surface) {
    return misfit(cloud.points(vertices), surface);
  }

  private double misfit(Points points, Surface surface) {
    double rms = points.rms(surface) / sigma;
    return rms * rms;
  }

  /** A sphere counts as a torus, since any narrow ring fits one and is seldom part of a ball. */
  private static int numbers(SurfaceType type) {
    return Freedom.count(type == SurfaceType.SPHERE ? SurfaceType.TORUS : type);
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
