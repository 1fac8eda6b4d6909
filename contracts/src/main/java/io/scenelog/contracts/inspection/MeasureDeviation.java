package io.scenelog.contracts.inspection;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "measure_deviation",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "How far two bodies' surfaces lie from each other where they stand, both ways: a scan against its model, or one revision against another.")
public record MeasureDeviation(
    BodyId fromBodyId,
    BodyId toBodyId,
    @Doc("Measure the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements InspectionTool<MeasureDeviation.Result> {
  /**
   * Both ways.
   *
   * @param resolution how far the triangles that stood in for the surfaces may be from them
   */
  public record Result(
      Spread fromToTo, Spread toToFrom, double symmetricHausdorff, double resolution) {}

  /**
   * The distances from one surface to the other, weighted by area.
   *
   * @param signedMean positive if it lies mostly outside the other
   */
  public record Spread(
      double max, double rms, double mean, double p95, double signedMean, Vec3 worstPoint) {}
}
