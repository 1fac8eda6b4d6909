package io.scenelog.contracts.inspection;

import io.scenelog.contracts.error.Refusal;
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
    name = "compute_metrics",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Measures volume (mm³), surface area (mm²), centre of mass, tight bounding box and principal axes, of one body, several, or the whole scene.")
public record ComputeMetrics(
    @Nullable BodyId bodyId,
    @Doc("Several bodies, summed.") @Range(min = 1) @Nullable List<BodyId> bodyIds,
    @Doc("In g/cm³; adds mass in grams.") @Range(min = 0) @Nullable Double density,
    @Doc("Measure the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements InspectionTool<Metrics> {

  public ComputeMetrics {
    Refusal.check(bodyId == null || bodyIds == null, "Give bodyId or bodyIds, not both.");
  }
}
