package io.scenelog.contracts.scene;

import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;

@Tool(
    name = "list_scenes",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    doc = "Lists the scenes that have been written to.")
public record ListScenes() implements ManifestTool<ListScenes.Result> {
  public record Result(List<Summary> scenes) {}

  /**
   * One scene in the list.
   *
   * @param updatedAt the time of its last change, in ISO 8601
   */
  public record Summary(SceneName scene, long version, int bodies, String updatedAt) {}
}
