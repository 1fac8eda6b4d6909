package io.scenelog.contracts.script;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "get_script",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    doc =
        "Gives the source and params of a script that was run with a scriptId, and the bodies it made.")
public record GetScript(
    @Doc("May be left out if the scene has only one script.") @Nullable String scriptId,
    @Doc("The script as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements ScriptTool<GetScript.Result> {
  /** Its {@code bodyIds} are the first 200 of {@code totalBodies}. */
  public record Result(
      String scriptId,
      String code,
      JsonNode params,
      String actor,
      List<BodyId> bodyIds,
      int totalBodies) {}
}
