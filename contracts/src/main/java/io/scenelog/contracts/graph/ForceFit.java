package io.scenelog.contracts.graph;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "reconstruct_force_fit",
    owner = Owner.RECONSTRUCT,
    effect = Effect.WRITE,
    set = Toolset.RECONSTRUCTION,
    doc =
        "Overrides a face's surface type. It only records the override: the next reconstruct_run_pass fits it. To take one back, force the type that the face had.")
public record ForceFit(String sessionId, NodeId node, SurfaceType surfaceType)
    implements GraphTool<ForceFit.Result> {
  public record Result(String sessionId, NodeId node, SurfaceType forcedSurfaceType) {}
}
