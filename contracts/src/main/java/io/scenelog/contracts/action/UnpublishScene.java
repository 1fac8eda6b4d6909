package io.scenelog.contracts.action;

import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "unpublish_scene",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.ACTIONS,
    destructive = true,
    doc = "Withdraws a published link for good.")
public record UnpublishScene(
    @Doc("As publish_scene gave it, or get_scene with include: [publications].")
        String publicationId)
    implements ActionTool<UnpublishScene.Result> {
  public record Result(String unpublished) {}
}
