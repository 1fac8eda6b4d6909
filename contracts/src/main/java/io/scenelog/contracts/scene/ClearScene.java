package io.scenelog.contracts.scene;

import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "clear_scene",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    destructive = true,
    doc =
        "Removes every body, and all that was authored about them. Earlier versions stay readable.")
public record ClearScene(
    @Doc("Keep the script runs that compare_versions counts.") @Nullable Boolean keepHistory)
    implements ManifestTool<ClearScene.Result> {
  public record Result(int cleared) {}
}
