package io.scenelog.geometry.reconstruction;

import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.exported.ExportSegmenter;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.NoiseEstimate;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import java.util.OptionalDouble;

/** Finds the faces of a mesh and the surfaces that they lie on. */
public final class Fitting {
  private Fitting() {}

  /**
   * Divides a mesh into fitted regions. The same mesh always gives the same ones.
   *
   * @param tolerance how far a vertex may be from its surface, if not estimated from the mesh
   */
  public static Segmentation segment(CleanMesh mesh, OptionalDouble tolerance, Cancellation cancellation) {
    Noise noise = NoiseEstimate.of(mesh);
    return new ExportSegmenter(tolerance).segment(mesh, noise, cancellation);
  }
}
