package io.scenelog.contracts.graph;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_set_decision",
    owner = Owner.RECONSTRUCT,
    effect = Effect.WRITE,
    set = Toolset.RECONSTRUCTION,
    doc =
        "Records who decided a node, and whether its fit is accepted. A pass leaves accepted fits and a human's decisions alone; a rejected fit is built as a freeform patch.")
public record SetDecision(
    String sessionId,
    NodeId node,
    Attributes.@Nullable Decider decidedBy,
    @Nullable Boolean accepted)
    implements GraphTool<SetDecision.Result> {
  public SetDecision {
    Refusal.check(decidedBy != null || accepted != null, "Give decidedBy, accepted, or both.");
  }

  /**
   * The node's decision now.
   *
   * @param updated its {@code decidedBy} and {@code accepted}
   */
  public record Result(String sessionId, NodeId node, Attributes updated) {}
}
