package io.scenelog.contracts.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "restore_version",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.HISTORY,
    destructive = true,
    doc = "Makes a new version that equals an earlier one. The versions between stay on record.")
public record RestoreVersion(@Range(min = 0) long version)
    implements HistoryTool<RestoreVersion.Result> {
  public record Result(long restored, @JsonUnwrapped Changed bodies) {}
}
