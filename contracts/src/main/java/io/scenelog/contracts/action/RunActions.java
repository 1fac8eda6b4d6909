package io.scenelog.contracts.action;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.ViewName;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "run_actions",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.ACTIONS,
    doc =
        "Changes what people see, never the model: visibility, selection, camera, animation, colour, callouts, explosion. Every target is resolved first, and all actions run or none. A target that names nothing is refused, with candidates.")
public record RunActions(
    @Range(min = 1, max = Limits.ACTIONS) List<Step> actions,
    @Nullable ViewName view,
    @Doc("How long to wait for a viewer to say that it has drawn this; 0 by default.")
        @Range(min = 0, max = Limits.WAIT_MILLISECONDS)
        @Nullable Integer waitMs)
    implements ActionTool<RunActions.Result>, Acting {
  /** The {@code revision} is what viewers acknowledge. */
  public record Result(
      List<Operation> operations, Acknowledgement acknowledgement, long revision) {}
}
