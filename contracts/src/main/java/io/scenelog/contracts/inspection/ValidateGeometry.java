package io.scenelog.contracts.inspection;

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
    name = "validate_geometry",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Checks that a solid is sound, or that a mesh is watertight and faces outward, and says in plain words what is wrong and where.")
public record ValidateGeometry(
    @Doc("Every body by default.") @Nullable BodyId bodyId,
    @Doc("Check the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements InspectionTool<ValidateGeometry.Result> {
  /**
   * The verdict.
   *
   * @param issues the first of what makes a body invalid
   * @param notes the first of what is worth knowing, but does not
   */
  public record Result(
      boolean valid,
      List<String> issues,
      List<String> notes,
      int totalIssues,
      int totalNotes,
      int invalidBodies) {}
}
