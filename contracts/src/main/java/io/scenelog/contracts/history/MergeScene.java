package io.scenelog.contracts.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "merge_scene",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.HISTORY,
    destructive = true,
    doc =
        "Brings another scene's changes into this one, by body and property. If both changed the same thing, it merges nothing and lists the conflicts; call it again with resolutions.")
public record MergeScene(
    SceneName fromScene,
    @Doc("Which side wins each conflict.") @Nullable List<Resolution> resolutions,
    @Doc("Which side wins the conflicts that resolutions leave open.") @Nullable Side otherwise)
    implements HistoryTool<MergeScene.Result> {

  /** A side of a merge: this scene, or the other. */
  public enum Side {
    OURS,
    THEIRS
  }

  public record Resolution(
      @Nullable BodyId bodyId,
      @Doc("In place of bodyId: the item, as a conflict names it.") @Nullable String item,
      @Doc("Only this property; by default all of those in conflict.") @Nullable String property,
      @Doc("ours is this scene, theirs is fromScene.") Side take) {

    public Resolution {
      Refusal.check((bodyId == null) != (item == null), "A resolution names a bodyId or an item.");
    }
  }

  public record Result(SceneName fromScene, long fromVersion, @JsonUnwrapped Changed bodies) {}
}
