package io.scenelog.contracts.graph;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_confirm_instances",
    owner = Owner.RECONSTRUCT,
    effect = Effect.WRITE,
    set = Toolset.RECONSTRUCTION,
    doc =
        "Confirms or rejects that some nodes are copies of one feature. The next pass fits a confirmed cluster with shared sizes, and does not propose a rejected one again.")
public record ConfirmInstances(
    String sessionId,
    @Range(min = 1, max = Limits.ID_CHARACTERS) String clusterId,
    @Range(min = 1) List<NodeId> nodes,
    @Doc("True by default.") @Nullable Boolean confirmed)
    implements GraphTool<ConfirmInstances.Result> {
  public record Result(String sessionId, String clusterId, List<NodeId> nodes, boolean confirmed) {}
}
