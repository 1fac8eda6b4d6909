package io.scenelog.contracts.graph;

import io.scenelog.contracts.job.Job;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.Map;

/**
 * Builds the solid of a session's fits, and stores it durably.
 *
 * @param rejected faces to build as freeform patches, whatever their fits
 */
public record RebuildSolid(FittedRegions from, List<Integer> rejected)
    implements Job<RebuildSolid.Result> {
  public static RebuildSolid of(Graph graph) {
    return new RebuildSolid(graph.fitted(), graph.faces(Attributes::hasRejectedFit));
  }

  /**
   * The solid, as measured.
   *
   * @param unbuilt faces whose fitted surfaces could not be used
   */
  public record Result(
      Geometry geometry,
      boolean valid,
      Map<SurfaceType, Integer> faces,
      int facetedFaces,
      double maxDeviation,
      Vec3 worstPoint,
      double volumeError,
      List<Integer> unbuilt) {}
}
