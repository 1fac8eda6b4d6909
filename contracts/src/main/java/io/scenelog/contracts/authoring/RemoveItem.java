package io.scenelog.contracts.authoring;

import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;

@Tool(
    name = "remove_item",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    destructive = true,
    doc =
        "Removes a confirmed group (not its bodies), a document, an animation or an annotation. get_scene lists them with include.")
public record RemoveItem(Kind kind, @Doc("Its id, or a group's or an animation's name.") String id)
    implements AuthoringTool<RemoveItem.Result> {
  public enum Kind {
    GROUP,
    DOCUMENT,
    ANIMATION,
    ANNOTATION
  }

  public record Result(String removed) {}
}
