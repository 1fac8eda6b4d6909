package io.scenelog.contracts.scene;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "rename_body",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    doc =
        "Changes a body's id. Fails if the new id is taken. To change the display name, use set_appearance.")
public record RenameBody(BodyId bodyId, @Doc("An id that no body has.") BodyId newBodyId)
    implements ManifestTool<RenameBody.Result> {
  public record Result(Renamed renamed) {}

  public record Renamed(BodyId from, BodyId to) {}
}
