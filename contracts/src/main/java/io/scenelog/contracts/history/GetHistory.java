package io.scenelog.contracts.history;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "get_history",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.HISTORY,
    doc =
        "Lists who called what in this scene, newest first, reads and refusals included. Long arguments are abridged; pass a callId to see one call whole.")
public record GetHistory(
    @Doc("Calls on a page; 50 by default.") @Range(min = 1, max = Limits.LARGEST_PAGE)
        @Nullable Integer limit,
    @Doc("The nextCursor of the page before.") @Nullable String cursor,
    @Nullable String actor,
    @Nullable String tool,
    @Doc("Only calls that named or changed this body, under any id that it has had.")
        @Nullable BodyId bodyId,
    @Doc("Leave out the tools that only read.") @Nullable Boolean writesOnly,
    @Doc("Only this call.") @Nullable CallId callId)
    implements HistoryTool<GetHistory.Result> {

  public record Result(List<RecordedCall> calls, @Nullable String nextCursor) {}
}
