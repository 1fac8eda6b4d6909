package io.scenelog.contracts.inspection;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "measure_distance",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "The shortest distance between two bodies, faces, edges or vertices, and the two nearest points. It is 0 if they touch or overlap.")
public record MeasureDistance(
    @Doc("A body's id or a selection id.") String from,
    @Doc("A body's id or a selection id.") String to,
    @Doc("Measure the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements InspectionTool<MeasureDistance.Result> {
  public record Result(double distance, Vec3 fromPoint, Vec3 toPoint) {}
}
