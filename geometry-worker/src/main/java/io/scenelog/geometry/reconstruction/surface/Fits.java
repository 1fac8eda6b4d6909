package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Fits surfaces to points by true distance. */
public final class Fits {
  /** Enough points to find the right valley, before all of them find its floor. */
  private static final int SCOUTS = 96;

  private Fits() {}

  /** The surface of a type nearest to the vertices of some triangles, however far off it is. */
  public static Surface of(SurfaceType type, CleanMesh mesh, int[] triangles) {
    return of(type, mesh, triangles, List.of());
  }

  /** The same, with analytic surfaces nearby whose axes it may share. */
  public static Surface of(
      SurfaceType type, CleanMesh mesh, int[] triangles, List<Surface> nearby) {
    List<Surface> hints =
        Stream.concat(Rims.of(mesh, triangles).stream(), nearby.stream()).toList();
    return of(
        type,
        Points.of(mesh, mesh.vertices(triangles)),
        NormalLine.of(mesh, triangles, SCOUTS),
        hints);
  }

  /** The surface of a type nearest to points. It is always a real one, however far off it is. */
  public static Surface of(SurfaceType type, Points points, List<NormalLine> lines) {
    return of(type, points, lines, List.of());
  }

  /** The same, also starting from hints: surfaces of that type, or whose axes it may share. */
  public static Surface of(
      SurfaceType type, Points points, List<NormalLine> lines, List<Surface> hints) {
    if (type == SurfaceType.PLANE || type == SurfaceType.FREEFORM) {
      return new Starts(points, lines).of(type).getFirst();
    }
    Points scouts = points.thinned(SCOUTS);
    Surface fallback = touching(type, Starts.plane(scouts, Vec3.Z), scouts.radius());
    Surface best =
        Stream.concat(new Starts(scouts, lines).of(type, hints).stream(), Stream.of(fallback))
            .flatMap(start -> Stream.of(Refinement.of(start, scouts), start))
            .filter(surface -> real(surface, scouts))
            .min(Comparator.comparingDouble(scouts::rms))
            .orElse(fallback);
    Surface refined = Refinement.of(best, points);
    return real(refined, scouts) ? refined : best;
  }

  /**
   * Whether a fit gave finite, positive sizes, not so large that the surface is flat to rounding.
   */
  public static boolean real(Surface surface, Points points) {
    Revolution shape = Revolution.of(surface, points.centroid());
    double radius = shape.round() ? shape.size() : shape.offset();
    double far = Math.abs(shape.offset()) + shape.origin().distance(points.centroid());
    return surface instanceof Surface.Plane || (radius > 0 && far < 1e5 * points.radius());
  }

  /** A gently curved surface that touches a plane, for points that suggest no other. */
  private static Surface touching(SurfaceType type, Surface.Plane plane, double extent) {
    double radius = 100 * extent;
    Vec3 below = plane.origin().minus(plane.normal().times(radius));
    double offset = type == SurfaceType.TORUS ? radius * 2 / 3 : radius;
    double size =
        switch (type) {
          case SPHERE -> radius;
          case TORUS -> radius / 3;
          default -> extent / radius;
        };
    return new Revolution(type, below, Axes.square(plane.normal()), offset, size).surface();
  }
}
