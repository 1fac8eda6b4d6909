package io.scenelog.geometry.reconstruction.solid.edge;

import io.scenelog.geometry.reconstruction.segment.Noise;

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

  /** In noises. A scanner rounds an edge off over a few triangles, each some seven noises wide. */
  private static final double SCAN_REACH = 30;

  private static final double EXPORT_REACH = 10;

  public static Tolerances of(Noise mesh, double size) {
    double noise = Math.max(mesh.tolerance(), FINEST * size);
    double precision = Math.min(noise, COARSEST * size);
    double reach = noise * (mesh.scan() ? SCAN_REACH : EXPORT_REACH);
    return new Tolerances(
        mesh.scan(), size, noise, precision, Math.max(precision, noise / 4), reach);
  }
}
