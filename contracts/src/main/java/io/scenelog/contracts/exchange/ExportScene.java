package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.FileResult;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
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
    name = "export_scene",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Writes bodies to a CAD file, with their names, colours and assembly tree wherever the format holds them.")
public record ExportScene(
    @Doc("By default, what the extension of outputPath says.") @Nullable FileFormat format,
    @Doc("A relative path lands in the scene's output folder. By default, the scene's name.")
        @Nullable OutputName outputPath,
    @Doc("All bodies by default.") @Range(min = 1) @Nullable List<BodyId> bodyIds,
    @Doc("Export the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion,
    @Doc(
            "For mesh formats: how far triangles may be from the true surface, in mm. By default 1/2000 of each part's size, and 1/400 for glTF.")
        @Nullable Double tolerance,
    @Doc(
            "The selection id of a flat face to print on. Everything is turned so that it lies on Z = 0.")
        @Nullable String layFlat)
    implements ExchangeTool<ExportScene.Result> {

  /**
   * The written file.
   *
   * @param exported how many bodies it holds
   */
  public record Result(StoredFile outputPath, int exported, List<String> warnings)
      implements FileResult {
    @Override
    public StoredFile file() {
      return outputPath;
    }
  }
}
