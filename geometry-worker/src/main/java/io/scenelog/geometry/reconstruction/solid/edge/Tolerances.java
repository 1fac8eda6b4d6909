package io.scenelog.geometry.reconstruction.solid.edge;

import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import java.util.stream.IntStream;

/**
 * The lengths that the builder works to, all derived from a mesh's noise and size.
 *
 * @param noise within this, a vertex of the mesh lies on a surface
 * @param precision how closely computed curves follow the surfaces
 * @param slack how far off a line or a conic may be and still be preferred to a spline
 * @param reach how far a border may move to get to where its surfaces meet
 */
public record Tolerances(
    boolean scan, double size, double noise, double precision, double slack, double reach) {
  /** Of the size: nothing is taken to be more exact than this, or computed less so than that. */
  private static final double FINEST = 1e-7;

  private static final double COARSEST = 1e-5;

  private static final double REACH_IN_NOISES = 10;
  private static final double NEAR_AXIS_IN_SLACKS = 8;

  /** A scanner rounds an edge off over a few triangles. This is in roots of their mean area. */
  private static final double REACH_IN_TRIANGLES = 7;

  /** Gaps up to this are what any CAD program leaves. */
  public double tight() {
    return COARSEST * size;
  }

  /** A vertex so close to a surface's axis is one of its poles. */
  public double nearAxis() {
    return NEAR_AXIS_IN_SLACKS * slack;
  }

  public static Tolerances of(CleanMesh mesh, Noise given) {
    double size = mesh.size();
    double noise = Math.max(given.tolerance(), FINEST * size);
    double precision = Math.min(noise, COARSEST * size);
    double triangle =
        Math.sqrt(
            IntStream.range(0, mesh.triangleCount()).mapToDouble(mesh::area).average().orElse(0));
    double reach =
        Math.max(REACH_IN_NOISES * noise, given.scan() ? REACH_IN_TRIANGLES * triangle : 0);
    return new Tolerances(
        given.scan(), size, noise, precision, Math.max(precision, noise / 4), reach);
  }
}
