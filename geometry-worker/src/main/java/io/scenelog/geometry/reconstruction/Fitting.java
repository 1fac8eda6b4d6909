package io.scenelog.geometry.reconstruction;

import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.exported.ExportSegmenter;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.scan.ScanSegmenter;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.NoiseEstimate;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.segment.Segmenter;
import io.scenelog.geometry.reconstruction.snap.Snapping;
import java.util.OptionalDouble;

/** Finds the faces of a mesh and the surfaces that they lie on. */
public final class Fitting {
  private Fitting() {}

  /**
   * Divides a mesh into fitted regions. The same mesh always gives the same ones.
   *
   * @param tolerance how far a vertex may be from its surface, if not estimated from the mesh
   */
  public static Segmentation segment(
      CleanMesh mesh, OptionalDouble tolerance, Cancellation cancellation) {
    Noise noise = NoiseEstimate.of(mesh);
    Segmenter segmenter =
        noise.scan() ? new ScanSegmenter(tolerance) : new ExportSegmenter(tolerance);
    return Snapping.of(segmenter.segment(mesh, noise, cancellation), cancellation);
  }

  /**
   * Fits the same regions under what has been decided about them.
   *
   * @param tolerance if given, a region that is not decided gets the simplest surface that stays
   *     within it, unless its own does
   */
  public static Segmentation refit(
      Segmentation segmentation,
      Constraints constraints,
      OptionalDouble tolerance,
      Cancellation cancellation) {
    return new Refit(segmentation, constraints).run(tolerance, cancellation);
  }
}
