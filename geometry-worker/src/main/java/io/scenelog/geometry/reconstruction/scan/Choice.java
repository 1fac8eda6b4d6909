package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.NormalLine;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Chooses the type of surface for some vertices. Each number that a type takes must earn its place.
 */
final class Choice {
  /** In variances: what a number must take off the sum of squares, beyond what chance would. */
  private static final double PRICE = 7;

  /** And for each vertex, since no face is perfect and no border exact. */
  private static final double PRICE_PER_VERTEX = 0.03;

  /**
   * What each bend must take off for a vertex on the rim, as blurred edges make a strip look
   * curved.
   */
  private static final double PRICE_PER_RIM_VERTEX = 0.65;

  /** In variances: no surface leaves a smaller mean square. */
  private static final double LEAST_MISFIT = 0.85;

  /** In spacings: a scan shows nothing that is curved more tightly. */
  private static final double LEAST_RADIUS = 0.9;

  /** The least mean cosine between a surface's normals and its vertices'. */
  private static final double LEAST_FACING = 0.9;

  /**
   * Of the minor radius: a torus with a smaller major one is a sphere that its neighbours pull at.
   */
  private static final double LEAST_MAJOR = 0.12;

  /** In variances: a refit that changes the mean square by less has only followed the noise. */
  private static final double ALIKE = 0.03;

  private static final int LINES = 96;

  /**
   * A way to explain vertices.
   *
   * @param numbers how many it is charged for. A sphere pays for more than it has, since any narrow
   *     ring fits one and is seldom part of a ball.
   * @param coaxial whether it takes the axis of a neighbour
   */
  private record Option(SurfaceType type, double numbers, int bends, boolean coaxial) {}

  private static final List<Option> OPTIONS =
      List.of(
          new Option(SurfaceType.PLANE, 3, 0, false),
          new Option(SurfaceType.CYLINDER, 4, 1, true),
          new Option(SurfaceType.CONE, 4.8, 1, true),
          new Option(SurfaceType.CYLINDER, 5, 1, false),
          new Option(SurfaceType.CONE, 6, 1, false),
          new Option(SurfaceType.SPHERE, 6.5, 2, false),
          new Option(SurfaceType.TORUS, 7.5, 2, true),
          new Option(SurfaceType.TORUS, 8.5, 2, false));

  private final Cloud cloud;
  private final double sigma;

  Choice(Cloud cloud, double sigma) {
    this.cloud = cloud;
    this.sigma = sigma;
  }

  /**
   * The surface that explains some vertices most cheaply.
   *
   * @param start the one that they lie on so far
   * @param rim the share of them that may belong to an edge or a neighbour
   */
  Sheet best(int[] vertices, Sheet start, List<Surface> neighbours, double rim) {
    Points points = cloud.points(vertices);
    int[] few = Picks.of(vertices, LINES);
    List<NormalLine> lines = cloud.lines(few);
    List<Surface> hints = Stream.concat(Stream.of(start.surface()), neighbours.stream()).toList();
    Sheet best = start;
    double least = Double.POSITIVE_INFINITY;
    for (Option option : OPTIONS) {
      double price =
          option.numbers * (PRICE / vertices.length + PRICE_PER_VERTEX)
              + option.bends * PRICE_PER_RIM_VERTEX * rim;
      if (LEAST_MISFIT + price >= least) {
        break;
      }
      for (Surface surface :
          option.coaxial
              ? coaxial(option.type, points, neighbours)
              : List.of(Fits.of(option.type, points, lines, hints))) {
        Sheet sheet = Sheet.of(surface, cloud, few);
        double cost = misfit(points, surface) + price;
        if (cost < least && (option.bends == 0 || plausible(sheet, few))) {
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

  /** Whether two surfaces of one type fit so equally that they reach the same vertices. */
  boolean alike(int[] vertices, Sheet one, Sheet other) {
    return one.surface().type() == other.surface().type()
        && Math.abs(misfit(vertices, one.surface()) - misfit(vertices, other.surface())) < ALIKE;
  }

  /** The mean square distance, in variances of the noise. */
  double misfit(int[] vertices, Surface surface) {
    return misfit(cloud.points(vertices), surface);
  }

  private double misfit(Points points, Surface surface) {
    double rms = points.rms(surface) / sigma;
    return rms * rms;
  }

  private static List<Surface> coaxial(SurfaceType type, Points points, List<Surface> neighbours) {
    Starts starts = new Starts(points, List.of());
    Set<Freedom> profile = Freedom.of(type);
    profile.removeAll(Set.of(Freedom.SHIFT, Freedom.TILT));
    Vec3 centroid = points.centroid();
    return neighbours.stream()
        .filter(
            neighbour ->
                neighbour.type() != SurfaceType.PLANE && neighbour.type() != SurfaceType.SPHERE)
        .map(neighbour -> Revolution.of(neighbour, centroid))
        .map(shape -> Revolution.of(starts.about(type, shape.origin(), shape.axis()), centroid))
        .map(shape -> Refinement.of(shape, points, List.of(), profile).surface())
        .filter(surface -> Fits.real(surface, points))
        .toList();
  }

  private boolean plausible(Sheet sheet, int[] vertices) {
    if (sheet.surface() instanceof Surface.Torus torus
        && Math.abs(torus.majorRadius()) < LEAST_MAJOR * torus.minorRadius()) {
      return false;
    }
    double facing = 0;
    double radius = 0;
    for (int vertex : vertices) {
      facing += sheet.facing(cloud, vertex);
      radius += sheet.radius(cloud.point(vertex));
    }
    return facing > LEAST_FACING * vertices.length
        && radius > LEAST_RADIUS * cloud.spacing() * vertices.length;
  }
}
