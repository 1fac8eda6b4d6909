package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Blueprint;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.mesh.MeshProperties;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Enclosures;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds the solid that a mesh's regions describe. A closed mesh always gives one. */
public final class SolidBuilder {
  /** After so many drafts have failed, every triangle becomes a facet. */
  private static final int MOST_DRAFTS = 24;

  /** So many more are left for facets that have no area to join their neighbours. */
  private static final int FACETED_DRAFTS = 8;

  private static final int HOLES_NAMED = 5;

  private final CleanMesh mesh;
  private final Tiling tiling;
  private final Tolerances tolerances;
  private final Restraint[] restraints;
  private final List<List<Integer>> enclosures;

  private SolidBuilder(Segmentation regions, Cancellation cancellation) {
    this.mesh = regions.mesh();
    this.tolerances = Tolerances.of(mesh, regions.noise());
    this.tiling = new Tiling(regions, tolerances, cancellation);
    this.restraints = new Restraint[3 * mesh.triangleCount()];
    Arrays.fill(restraints, Restraint.FREE);
    this.enclosures = Enclosures.of(mesh);
  }

  /** Refuses an open mesh, saying where its holes are. */
  public static RebuiltSolid build(Segmentation regions, Cancellation cancellation) {
    requireClosed(regions.mesh());
    var builder = new SolidBuilder(regions, cancellation);
    for (int drafts = 1; drafts <= MOST_DRAFTS + FACETED_DRAFTS; drafts++) {
      cancellation.check();
      if (drafts == MOST_DRAFTS) {
        builder.tiling.facet(IntStream.range(0, builder.mesh.triangleCount()).toArray());
      }
      Optional<RebuiltSolid> solid = builder.attempt(drafts);
      if (solid.isPresent()) {
        return solid.get();
      }
    }
    throw new IllegalStateException("The last draft is always kept");
  }

  private Optional<RebuiltSolid> attempt(int drafts) {
    Draft draft = new Draft(tiling, restraints, tolerances);
    Blueprint blueprint = draft.blueprint(enclosures);
    try (var scope = new Scope()) {
      Brep shape = blueprint.build(scope);
      Blueprint.Verdict verdict = Blueprint.check(shape);
      List<Integer> failed = new ArrayList<>(draft.misshapen());
      verdict.faultyFaces().forEach(face -> failed.add(draft.tileOfFace().get(face)));
      boolean valid = verdict.valid() && failed.isEmpty();
      if (valid || drafts == MOST_DRAFTS + FACETED_DRAFTS) {
        return Optional.of(report(draft, shape, valid));
      }
      new Retreat(tiling, draft, drafts).from(failed, restraints);
      return Optional.empty();
    }
  }

  private RebuiltSolid report(Draft draft, Brep shape, boolean valid) {
    Map<SurfaceType, Integer> faces = new EnumMap<>(SurfaceType.class);
    draft
        .tileOfFace()
        .forEach(tile -> type(tile).ifPresent(type -> faces.merge(type, 1, Integer::sum)));
    int facets = (int) draft.tileOfFace().stream().filter(tile -> type(tile).isEmpty()).count();
    int[] corners = IntStream.range(0, 3 * mesh.triangleCount()).map(mesh::from).toArray();
    double meshed = MeshProperties.volume(new TriangleMesh(mesh.positions(), corners))[0];
    double volumeError = Math.abs(ShapeProperties.volume(shape)[0] / meshed - 1);
    return new RebuiltSolid(
        ShapeData.of(shape), valid, faces, facets, Deviation.of(tiling, draft), volumeError);
  }

  private Optional<SurfaceType> type(int tile) {
    return Optional.ofNullable(tiling.support(tile))
        .map(
            support ->
                support instanceof Support.Analytic analytic
                    ? analytic.surface().type()
                    : SurfaceType.FREEFORM);
  }

  private static void requireClosed(CleanMesh mesh) {
    List<int[]> holes =
        mesh.holes().stream().sorted(Comparator.comparingInt(hole -> -hole.length)).toList();
    if (!holes.isEmpty()) {
      List<Vec3> centers =
          holes.stream()
              .limit(HOLES_NAMED)
              .map(
                  hole ->
                      Arrays.stream(hole)
                          .map(mesh::from)
                          .mapToObj(mesh::point)
                          .reduce(Vec3.ZERO, Vec3::plus)
                          .times(1. / hole.length))
              .toList();
      String places =
          centers.stream()
              .map(at -> String.format(Locale.ROOT, "[%.5g, %.5g, %.5g]", at.x(), at.y(), at.z()))
              .collect(Collectors.joining(", "));
      throw new Refusal(
              ErrorCode.GEOMETRY_FAILED,
              "The mesh is open, so it encloses no solid. It has %d %s around %s. Close the mesh and import it again.",
              holes.size(),
              holes.size() == 1
                  ? "hole,"
                  : holes.size() <= HOLES_NAMED ? "holes," : "holes, the largest",
              places)
          .with("holes", centers);
    }
  }
}
