package io.scenelog.contracts.selection;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.reconstruction.SurfaceType;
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
    name = "select_topology",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Lists the faces, edges or vertices of a solid, in the scene's coordinates, each with a selectionId for measure_distance, add_dimension and scripts. The ids go stale when the body is reshaped or renamed; remap_selection carries them over.")
public record SelectTopology(
    BodyId bodyId,
    @Doc("face by default.") @Nullable ElementKind kind,
    @Doc(
            "Picks among those that pass the filter: >Z (highest), <X, |Z (parallel), #Z (perpendicular), +Z, %CYLINDER, >Z[-2], joined by and, or, not.")
        @Range(max = Limits.NAME_CHARACTERS)
        @Nullable String selector,
    @Nullable Filter filter,
    @Doc("100 by default.") @Range(min = 1, max = Limits.LARGEST_PAGE) @Nullable Integer limit,
    @Doc("How many to skip, to get the next page.") @Range(min = 0) @Nullable Integer offset,
    @Doc("Select in the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements SelectionTool<SelectTopology.Result> {
  public static final int DEFAULT_LIMIT = 100;

  /** What an element must be. Every field that is given has to hold. */
  public record Filter(
      @Nullable SurfaceType surfaceType,
      @Nullable CurveType curveType,
      @Nullable Double minArea,
      @Nullable Double maxArea,
      @Doc("Flat faces that look this way, within a degree.") @Nullable Vec3 normalDirection,
      @Doc("Within 0.001 mm.") @Nullable Double radius,
      @Doc("True for the walls of holes and for inner corners, false for bosses and outer ones.")
          @Nullable Boolean concave,
      @Doc("Only what is nearest to this point; with a limit, that many, nearest first.")
          @Nullable Vec3 near,
      @Doc("What borders on this face, edge or vertex of the same body.")
          @Nullable SelectionId adjacentTo) {
    public static final Filter NONE =
        new Filter(null, null, null, null, null, null, null, null, null);

    public Filter {
      Refusal.check(
          normalDirection == null || normalDirection.length() > 0,
          "normalDirection cannot be [0, 0, 0].");
    }
  }

  /**
   * What was found.
   *
   * @param total how many match, on all pages
   */
  public record Result(List<Feature> selections, int total) {}
}
