package io.scenelog.contracts.inspection;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "analyze_clearance",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Finds bodies that overlap, touch or come too close, worst first, in a pair or a whole assembly. Give minClearance when checking a part against an assembly, which is much quicker. Without it, it gives every distance if there are few pairs, and else what touches or overlaps.")
public record AnalyzeClearance(
    @Doc("All bodies by default.") @Range(min = 1) @Nullable List<BodyId> bodyIds,
    @Doc("What to check each of them against; all bodies by default.") @Range(min = 1)
        @Nullable List<BodyId> against,
    @Doc("List only pairs that are closer than this, in mm, or touch.") @Range(min = 0)
        @Nullable Double minClearance,
    @Doc("How many pairs to list; 200 by default.") @Range(min = 1, max = Limits.LISTED_PAIRS)
        @Nullable Integer limit,
    @Doc("Check the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements InspectionTool<AnalyzeClearance.Result> {
  /**
   * What was found.
   *
   * @param summary which pairs are listed, and how many there are of each kind
   * @param totalPairs how many there would be without the limit
   * @param unchecked the first of the pairs about which nothing is known
   */
  public record Result(
      String summary,
      List<Pair> pairs,
      int totalPairs,
      int overlapping,
      int touching,
      List<Unchecked> unchecked,
      int totalUnchecked) {}

  /**
   * Two bodies.
   *
   * @param overlapVolume in mm³; none if an open surface or mesh meets the other body
   * @param at a point where they meet, or midway where they are nearest
   * @param approximate there if triangles stood in for a surface, or the volume is an estimate
   */
  public record Pair(
      BodyId a,
      BodyId b,
      double distance,
      @Nullable Double overlapVolume,
      Vec3 at,
      @Nullable Boolean approximate) {
    public boolean overlaps() {
      return overlapVolume != null && overlapVolume > 0;
    }
  }

  public record Unchecked(BodyId a, BodyId b, String reason) {}
}
