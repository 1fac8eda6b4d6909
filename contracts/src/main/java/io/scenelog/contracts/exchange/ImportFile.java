package io.scenelog.contracts.exchange;

import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "import_file",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.SCENE,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Adds a CAD file to the scene: one body for each placed part, with the author's names, colours and assembly tree, in millimetres.")
public record ImportFile(
    @Doc("An uploaded file's name, or a path in the workspace.") InputFile inputPath,
    @Doc("By default, what the file's extension says.") @Nullable FileFormat format,
    @Doc("Put before every new id.") @Range(max = 64) @Nullable String idPrefix,
    @Doc("For STL, OBJ, PLY and BREP, which declare none. By default mm.")
        @Nullable LengthUnit unit,
    @Doc(
            "The group of an earlier import, which this file replaces. Bodies keep their ids and what users set on them.")
        @Nullable GroupPath update)
    implements ExchangeTool<ImportFile.Result> {

  /**
   * What came in.
   *
   * @param added the first 200 new bodies
   * @param count of the new bodies
   * @param group the group that holds them all
   * @param changed by an update, like {@code removed}; the first of them, if there are thousands
   * @param totalChanged counts them all, like {@code totalRemoved}
   */
  public record Result(
      List<Added> added,
      int count,
      GroupPath group,
      @Nullable List<BodyId> changed,
      @Nullable List<BodyId> removed,
      @Nullable Integer totalChanged,
      @Nullable Integer totalRemoved,
      List<String> warnings) {}

  public record Added(BodyId bodyId, String name) {}
}
