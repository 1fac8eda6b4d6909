package io.scenelog.contracts.script;

import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "get_api_reference",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    doc =
        "Gives the API of execute_script as TypeScript declarations, with examples. Read it before writing a script.")
public record GetApiReference(
    @Doc(
            "basics, solids, profiles, paths, sweeps, booleans, transforms, selectors, features, measures or scene. All by default.")
        @Nullable String category)
    implements ScriptTool<GetApiReference.Result> {
  public record Result(String reference, List<String> categories) {}
}
