package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Blueprint;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.mesh.MeshProperties;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Enclosures;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.chart.Patch;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import io.scenelog.geometry.shape.ShapeData;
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
  /** From this draft on, a valid one is kept whatever doubts there are. */
  private static final int DOUBTING_DRAFTS = 20;

  /** In this draft every triangle becomes a facet. */
  private static final int FACETED_DRAFT = 24;

  /** The drafts in between are for facets without area to join their neighbours. */
  private static final int LAST_DRAFT = 32;

  private static final int HOLES_NAMED = 5;

  private final Segmentation regions;
  private final CleanMesh mesh;
  private final Tolerances tolerances;
  private final Tiling tiling;
  private final Restraint[] restraints;
  private final List<List<Integer>> enclosures;
  private final double meshVolume;

  private SolidBuilder(Segmentation regions, Cancellation cancellation) {
    this.regions = regions;
    this.mesh = regions.mesh();
    int[] corners = IntStream.range(0, 3 * mesh.triangleCount()).map(mesh::from).toArray();
    this.meshVolume = MeshProperties.volume(new TriangleMesh(mesh.positions(), corners))[0];
    this.tolerances = Tolerances.of(mesh, regions.noise());
    if (!(meshVolume > Math.pow(tolerances.precision(), 2) * mesh.size())) {
      throw new Refusal(
          ErrorCode.GEOMETRY_FAILED, "The mesh has no thickness, so it encloses no solid.");
    }
    this.tiling = new Tiling(regions, tolerances, cancellation);
    this.restraints = new Restraint[corners.length];
    Arrays.fill(restraints, Restraint.FREE);
    this.enclosures = Enclosures.of(mesh);
  }

  /** Refuses an open mesh, saying where its holes are. */
  public static RebuiltSolid build(Segmentation regions, Cancellation cancellation) {
    requireClosed(regions.mesh());
    var builder = new SolidBuilder(regions, cancellation);
    Optional<RebuiltSolid> solid = Optional.empty();
    for (int number = 1; solid.isEmpty(); number++) {
      cancellation.check();
      solid = builder.attempt(number);
    }
    return solid.get();
  }

  /** Makes one draft, and either keeps it or retreats from it. */
  private Optional<RebuiltSolid> attempt(int number) {
    if (number == FACETED_DRAFT) {
      tiling.facet(IntStream.range(0, mesh.triangleCount()).toArray());
    }
    Draft draft = new Draft(tiling, restraints, tolerances);
    Blueprint blueprint = draft.blueprint(enclosures);
    List<Integer> failed;
    try (var scope = new Scope()) {
      Brep shape = blueprint.build(scope);
      var scrutiny = new Scrutiny(tiling, draft, tolerances, blueprint, shape);
      if (scrutiny.valid() || number == LAST_DRAFT) {
        double volumeError = Math.abs(ShapeProperties.volume(shape)[0] / meshVolume - 1);
        // Writing STEP may change a shape, so its bytes are taken first.
        ShapeData data = ShapeData.of(shape);
        failed = number < DOUBTING_DRAFTS ? scrutiny.doubtful(volumeError) : List.of();
        if (failed.isEmpty()) {
          return Optional.of(report(draft, data, scrutiny.valid(), volumeError));
        }
      } else {
        failed = scrutiny.invalid();
      }
    } catch (KernelException refused) {
      if (number == LAST_DRAFT) {
        throw refused;
      }
      failed = draft.supported();
    }
    new Retreat(tiling, draft, number).from(failed, restraints);
    return Optional.empty();
  }

  private RebuiltSolid report(Draft draft, ShapeData shape, boolean valid, double volumeError) {
    Map<SurfaceType, Integer> faces = new EnumMap<>(SurfaceType.class);
    int facets = 0;
    for (int tile : draft.tileOfFace()) {
      switch (tiling.support(tile)) {
        case null -> facets++;
        case Support.Analytic analytic -> faces.merge(analytic.surface().type(), 1, Integer::sum);
        case Patch _ -> faces.merge(SurfaceType.FREEFORM, 1, Integer::sum);
      }
    }
    return new RebuiltSolid(
        shape, valid, faces, facets, Deviation.of(tiling, draft), volumeError, unbuilt());
  }

  private List<Integer> unbuilt() {
    return IntStream.range(0, regions.regions().size())
        .filter(region -> regions.regions().get(region).surface().type() != SurfaceType.FREEFORM)
        .filter(
            region ->
                Arrays.stream(regions.triangles(region))
                    .noneMatch(
                        triangle ->
                            tiling.support(tiling.tileOf(triangle)) instanceof Support.Analytic))
        .boxed()
        .toList();
  }

  private static void requireClosed(CleanMesh mesh) {
    List<int[]> holes =
        mesh.holes().stream().sorted(Comparator.comparingInt(hole -> -hole.length)).toList();
    if (holes.isEmpty()) {
      return;
    }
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
