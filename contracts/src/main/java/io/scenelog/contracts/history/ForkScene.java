package io.scenelog.contracts.history;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call writes to one scene only, so the gateway sends this one to the new scene, as {@link
 * #from}.
 */
@Tool(
    name = "fork_scene",
    owner = Owner.SCENE,
    effect = Effect.WRITE,
    set = Toolset.HISTORY,
    doc =
        "Starts a new scene as a branch of this one, to be brought back with merge_scene. No geometry is copied.")
public record ForkScene(
    @Doc("A scene that has not been edited yet.") SceneName newScene,
    @Doc("The version to start from; the present by default.") @Range(min = 0)
        @Nullable Long atVersion,
    @Doc("The scene to branch from; this one by default.") @Nullable SceneName fromScene)
    implements HistoryTool<ForkScene.Result> {

  /** The same call, with its source spelt out. */
  public ForkScene from(SceneName called) {
    return new ForkScene(newScene, atVersion, Objects.requireNonNullElse(fromScene, called));
  }

  /**
   * The branch.
   *
   * @param version the new scene's
   */
  public record Result(
      SceneName scene, long version, SceneName fromScene, long fromVersion, int bodies) {}
}
