package io.scenelog.contracts.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "execute_script",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    destructive = true,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Builds solids with JavaScript, in millimetres and degrees with Z up. For example: scene.add(box(80, 60, 8).cut(cylinder(3, 8).translate([16, 30, 0])), {id: 'plate'}). It adds or replaces the bodies that it names and leaves all others. A failed run changes nothing.")
public record ExecuteScript(
    @Doc("The script. With a scriptId it may be left out, to run the same code with other params.")
        @Range(max = Limits.SCRIPT_CHARACTERS)
        @Nullable String code,
    @Doc("Describes the scene, as scene.describe does.") @Range(max = Limits.DESCRIPTION_CHARACTERS)
        @Nullable String description,
    @Doc("The script's params object.") @Nullable ObjectNode params,
    @Doc("Keeps the script. A later run under this id removes the bodies that it no longer makes.")
        @Range(min = 1, max = Limits.ID_CHARACTERS)
        @Nullable String scriptId,
    @Doc("Take over a scriptId that is another actor's.") @Nullable Boolean overwrite,
    @Doc("60 by default.") @Range(min = 0.1, max = Limits.SCRIPT_SECONDS)
        @Nullable Double timeoutSeconds)
    implements ScriptTool<ExecuteScript.Result> {

  public ExecuteScript {
    Refusal.check(
        code != null || scriptId != null, "Give code, or the scriptId of an earlier run.");
  }

  /**
   * What the run did.
   *
   * @param bodies the first 200 that it added or replaced
   * @param removed the first of them, if there are thousands
   * @param output what it logged
   */
  public record Result(
      List<Built> bodies, int count, List<BodyId> removed, int totalRemoved, String output) {}

  public record Built(BodyId id, @Nullable Double volume, Bounds boundingBox, boolean valid) {}
}
