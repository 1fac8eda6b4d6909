package io.scenelog.contracts.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "undo",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.HISTORY,
    destructive = true,
    doc =
        "Takes back some changes, and keeps everyone else's, as one new version. By default, your own last change that is not yet undone. Undo an undo's callId to redo.")
public record Undo(
    @Doc("The calls whose changes to take back.") @Range(min = 1, max = Limits.LARGEST_PAGE)
        @Nullable List<CallId> callIds,
    @Doc("Whose changes; your own by default.") @Nullable String actor,
    @Doc("Take back all of that actor's changes after this version, and not just the last.")
        @Range(min = 0)
        @Nullable Long sinceVersion)
    implements HistoryTool<Undo.Result> {

  public Undo {
    Refusal.check(
        callIds == null || (actor == null && sinceVersion == null),
        "Give callIds, or actor and sinceVersion, not both.");
  }

  /**
   * What was taken back.
   *
   * @param undone the calls, newest first; at most 200 are listed
   */
  public record Result(List<CallId> undone, int totalUndone, @JsonUnwrapped Changed bodies) {}
}
