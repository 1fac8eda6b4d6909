package io.scenelog.contracts.action;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.ViewName;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "publish_scene",
    owner = Owner.ACTION,
    effect = Effect.WRITE,
    set = Toolset.ACTIONS,
    doc =
        "Makes a secret link to the scene, its documents and a view as they are now. Whoever has it can look, act on a view of their own and ask, and nothing else.")
public record PublishScene(
    @Doc("The scene's name by default.") @Range(min = 1, max = Limits.NAME_CHARACTERS)
        @Nullable String title,
    @Doc("Lets visitors export the model.") @Nullable Boolean allowDownload,
    @Nullable ViewName view)
    implements ActionTool<PublishScene.Result>, OnView {
  /** The gateway adds the {@code url}, so that it is never on record. */
  public record Result(String publicationId, long version, @Nullable String url) {}
}
