package io.scenelog.contracts.graph;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_run_pass",
    owner = Owner.RECONSTRUCT,
    effect = Effect.WRITE,
    set = Toolset.RECONSTRUCTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Fits a plane, cylinder, cone, sphere or torus to each face, writes the fits on the graph, and proposes clusters of congruent faces. It honours forced types, accepted fits and human decisions; all else starts afresh, so a tolerance holds for one pass. To see the fits and their node numbers, call render_preview with colorBy surface_type.")
public record RunPass(
    String sessionId,
    @Doc(
            "How far, in mm, a vertex may lie from its surface. By default it is estimated from the mesh.")
        @Range(min = 1e-9)
        @Nullable Double tolerance)
    implements GraphTool<RunPass.Result> {
  /**
   * The graph after the pass.
   *
   * @param faces how many of each type
   * @param clusters how many are proposed or confirmed
   * @param unfitted how many faces no analytic surface fits
   * @param unfittedNodes the first of those, the largest first
   * @param rmsResidual over the fitted faces, in mm
   * @param warnings forced types that fit badly
   */
  public record Result(
      String sessionId,
      Map<SurfaceType, Integer> faces,
      int clusters,
      int unfitted,
      List<NodeId> unfittedNodes,
      double rmsResidual,
      double tolerance,
      List<String> warnings) {}
}
