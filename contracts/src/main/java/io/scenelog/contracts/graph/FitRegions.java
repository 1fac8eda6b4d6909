package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.reconstruction.SurfaceType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Fits a session's regions again, and stores the fits durably.
 *
 * @param found the same regions before any pass; null for a solid's own faces
 * @param kept faces whose fits stay, unless they are forced to another type
 * @param sameSize confirmed clusters
 */
public record FitRegions(
    FittedRegions from,
    @Nullable BlobHash found,
    Map<Integer, SurfaceType> forced,
    List<Integer> kept,
    List<List<Integer>> sameSize,
    @Nullable Double tolerance)
    implements Job<FitRegions.Result> {

  /**
   * The fits.
   *
   * @param fits of each face in turn
   * @param congruent sets of faces of one shape and size
   */
  public record Result(
      BlobHash regions, List<Fit> fits, List<List<Integer>> congruent, double tolerance) {}

  /** One face's fit, over so many triangles. */
  public record Fit(
      SurfaceType type,
      Parameters parameters,
      double rmsResidual,
      double confidence,
      int triangles) {}
}
