package io.scenelog.contracts.scene;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "remove_body",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    destructive = true,
    doc =
        "Removes one body, and its file in the output folder. Earlier versions keep its geometry.")
public record RemoveBody(BodyId bodyId) implements ManifestTool<RemoveBody.Result> {
  public record Result(BodyId removed) {}
}
