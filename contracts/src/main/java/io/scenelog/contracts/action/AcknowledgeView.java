package io.scenelog.contracts.action;

import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

/**
 * A viewer's word on its view up to a revision, so one call can answer for many.
 *
 * @param failure why it could not draw that, or null if it has
 */
@Tool(
    name = "acknowledge_view",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.INTERNAL,
    doc = "Says that a viewer has applied operations, or has failed to.")
public record AcknowledgeView(String viewer, long revision, @Nullable String failure)
    implements ActionTool<AcknowledgeView.Result> {
  public record Result() {}
}
