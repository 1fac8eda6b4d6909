package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Starts;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Reads from a mesh how exact it is, so that no tolerance depends on its size, unit or pose. */
public final class NoiseEstimate {
  /** Two triangles that meet at less than this, in radians, were meant to lie in one plane. */
  private static final double FLAT = 1e-3;

  /** A triangle this many times as long as it is high is not a scanner's. */
  private static final double THIN = 8;

  /** A mesh with this share of its area flat, or in thin triangles, was exported. */
  private static final double EXPORTED_SHARE = 0.25;

  /** So was one with this share beside exactly flat or sharp edges, which noise does not give. */
  private static final double TELLING_SHARE = 0.03;

  /** The distance between the unit normals at an edge of 75 degrees. */
  private static final double SHARP = 1.22;

  /** No scanner gives fewer triangles. */
  private static final int SMALLEST_SCAN = 500;

  /** The quantile of the bends that is read, and its value in standard deviations. */
  private static final double QUANTILE = 0.3;

  private static final double QUANTILE_SIGMAS = 0.385;
  private static final double TOLERANCE_SIGMAS = 4;

  /** Relative to the mesh's size: kernels make nothing more exactly than this. */
  private static final double FINEST = 5e-8;

  /** How many edges are looked at. */
  private static final int SAMPLE = 8000;

  private NoiseEstimate() {}

  public static Noise of(CleanMesh mesh) {
    int count = 3 * mesh.triangleCount();
    int[] edges =
        IntStream.range(0, Math.min(count, SAMPLE))
            .map(pick -> Picks.among(count, pick, SAMPLE))
            .filter(half -> mesh.twin(half) >= 0)
            .toArray();
    double least = Math.max(Rounding.of(mesh), FINEST * mesh.size());
    boolean scan = mesh.triangleCount() >= SMALLEST_SCAN && !exported(mesh, edges, least);
    int[] flat = Arrays.stream(edges).filter(half -> fold(mesh, half) < FLAT).toArray();
    double[] bends =
        Arrays.stream(scan ? edges : flat).mapToDouble(half -> bend(mesh, half)).sorted().toArray();
    double sigma = bends.length == 0 ? 0 : bends[(int) (QUANTILE * bends.length)] / QUANTILE_SIGMAS;
    return new Noise(Math.max(TOLERANCE_SIGMAS * sigma, least), scan);
  }

  private static boolean exported(CleanMesh mesh, int[] edges, double rounding) {
    double exact = Math.min(rounding, 10 * FINEST * mesh.size());
    return share(mesh, edges, half -> fold(mesh, half) < FLAT || thin(mesh, half / 3))
            > EXPORTED_SHARE
        || share(mesh, edges, half -> fold(mesh, half) > SHARP) > TELLING_SHARE
        || share(mesh, edges, half -> bend(mesh, half) < exact && fold(mesh, half) < FLAT / 10)
            > TELLING_SHARE
        || share(mesh, edges, half -> half % 16 == 0 && onSphere(mesh, half / 3, exact))
            > TELLING_SHARE / 4;
  }

  /** Whether a triangle and its neighbours lie exactly on one sphere. */
  private static boolean onSphere(CleanMesh mesh, int triangle, double exact) {
    int[] around =
        IntStream.range(3 * triangle, 3 * triangle + 3)
            .map(mesh::across)
            .filter(other -> other >= 0)
            .toArray();
    Points points = Points.of(mesh, mesh.vertices(around));
    return points.count() > 5
        && points.farthest(new Starts(points, List.of()).of(SurfaceType.SPHERE).getFirst()) < exact;
  }

  private static double fold(CleanMesh mesh, int half) {
    return mesh.normal(half / 3).distance(mesh.normal(mesh.across(half)));
  }

  private static boolean thin(CleanMesh mesh, int triangle) {
    double longest = mesh.longestEdge(triangle);
    return longest * longest > THIN * 2 * mesh.area(triangle);
  }

  /** The share of the half-edges that pass a test, each counted by its triangle's area. */
  private static double share(CleanMesh mesh, int[] halves, IntPredicate test) {
    double passed = 0;
    double all = Double.MIN_NORMAL;
    for (int half : halves) {
      passed += test.test(half) ? mesh.area(half / 3) : 0;
      all += mesh.area(half / 3);
    }
    return passed / all;
  }

  /** How far the four vertices around an edge must move, in all, to lie in one plane. */
  private static double bend(CleanMesh mesh, int half) {
    Vec3 a = mesh.along(half);
    Vec3 b = mesh.along(CleanMesh.previous(half)).times(-1);
    Vec3 c = mesh.along(CleanMesh.next(mesh.twin(half)));
    double levers = 0;
    for (Vec3 side : List.of(a.cross(b), a.cross(c), b.cross(c), b.minus(a).cross(c.minus(a)))) {
      levers += side.dot(side);
    }
    return levers > 0 ? Math.abs(a.cross(b).dot(c)) / Math.sqrt(levers) : 0;
  }
}
