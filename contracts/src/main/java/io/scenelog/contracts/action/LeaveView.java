package io.scenelog.contracts.action;

import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "leave_view",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.INTERNAL,
    doc = "Says that a viewer has gone.")
public record LeaveView(String viewer) implements ActionTool<LeaveView.Result> {
  public record Result() {}
}
