package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.FileResult;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "reconstruct_export_session",
    owner = Owner.RECONSTRUCT,
    effect = Effect.READ,
    set = Toolset.RECONSTRUCTION,
    doc = "Writes a session as JSON. The same state always gives the same bytes.")
public record ExportSession(
    String sessionId,
    @Doc("By default reconstruct/<sessionId>.session.json, in the scene's output folder.")
        @Nullable OutputName path)
    implements GraphTool<ExportSession.Result> {
  public record Result(String sessionId, StoredFile path) implements FileResult {
    @Override
    public StoredFile file() {
      return path;
    }
  }
}
