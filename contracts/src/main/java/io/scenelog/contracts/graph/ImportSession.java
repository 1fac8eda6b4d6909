package io.scenelog.contracts.graph;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_import_session",
    owner = Owner.RECONSTRUCT,
    effect = Effect.WRITE,
    set = Toolset.RECONSTRUCTION,
    destructive = true,
    doc =
        "Loads an exported session, in place of any of that id, and gives its graph. It opens without its geometry too, but a pass needs that.")
public record ImportSession(
    @Doc("An uploaded file's name, or a path in the workspace or the output folder.")
        InputFile path,
    @Doc("By default the file's name, without .session.json.")
        @Range(min = 1, max = Limits.ID_CHARACTERS)
        @Nullable String sessionId)
    implements GraphTool<GraphPage> {}
