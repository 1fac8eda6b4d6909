package io.scenelog.geometry.reconstruction.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.mesh.MeshProperties;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.Constraints;
import io.scenelog.geometry.reconstruction.Fitting;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Surface;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.step.StepShapes;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SolidBuilderTest {
  private static final String PLATE =
      "box(40, 30, 8).fillet(5, '|Z').cut(cylinder(4, 8).translate([12, 15, 0]))";
  private static final int POSES = Integer.getInteger("poses", 2);

  private static TestWorker worker;

  @BeforeAll
  static void start(@TempDir Path folder) {
    worker = new TestWorker(folder);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>>",
      quoteCharacter = '"',
      textBlock =
          """
      a ball =>> sphere(7)
      a ring =>> torus(12, 3)
      a pointed cone =>> cone(6, 0, 9)
      half a cone, with its tip in a corner =>> cone(6, 0, 9).intersect(box(20, 20, 20).translate([0, -10, 0]))
      a domed pin =>> cylinder(4, 10).union(sphere(4).translate([0, 0, 10]))
      a drilled ball =>> sphere(9).cut(cylinder(3, 30).translate([2, 0, -15]))
      a bent rod =>> torus(12, 3).intersect(box(20, 20, 20).translate([0, 0, -10]))
      a ring with a dimple =>> torus(12, 4).cut(sphere(2).translate([12, 0, 4]))
      a die, rounded all over =>> box(20, 16, 12).fillet(3)
      a chamfered block =>> box(20, 16, 12).chamfer(2)
      a filleted boss =>> box(30, 30, 4).union(cylinder(6, 14).translate([15, 15, 0]).fillet(2, '>Z'))
      a slanted pipe end =>> cylinder(6, 20).cut(cylinder(4, 20), box(40, 40, 20).translate([-20, -20, 0]).rotate([1, 0, 0], 25).translate([0, 0, 14]))
      a shaft with a cross hole =>> cylinder(6, 30).cut(cylinder(2.5, 20).translate([0, 0, -10]).rotate([1, 0, 0], 90).translate([0, 0, 15]))
      a tee of equal pipes =>> cylinder(5, 30).union(cylinder(5, 15).rotate([1, 0, 0], 90).translate([0, 0, 15]))
      a tube that no seam passes without meeting a hole =>> cylinder(6, 40).cut(cylinder(5, 40), ...[0, 1, 2, 3, 4, 5].map(i => box(8, 8, 3).translate([2, -4, 3 + 6 * i]).rotate([0, 0, 1], 60 * i)))
      pockets that touch at a corner =>> box(20, 20, 6).cut(box(5, 5, 3).translate([5, 5, 3])).union(box(5, 5, 3).translate([10, 10, 6]))
      a block with a cavity =>> box(20, 20, 20).cut(sphere(5).translate([10, 10, 10]))
      a ball that is loose in a cavity =>> box(20, 20, 20).cut(box(14, 14, 14).translate([3, 3, 3])).union(sphere(4).translate([10, 10, 10]))
      """)
  void aPartComesBackFromItsMeshWithItsOwnFaces(String name, String expression) {
    for (int pose = 0; pose < POSES; pose++) {
      var specimen = Specimen.of(worker, expression, 31L * name.hashCode() + pose);
      RebuiltSolid solid = Specimen.build(specimen.regions());

      assertThat(solid.facetedFaces()).isZero();
      assertSound(solid, specimen.volume(), 0.01);
      try (var scope = new Scope()) {
        Brep truth = specimen.part().open(scope);
        Brep rebuilt = solid.shape().open(scope);
        assertThat(Specimen.faces(rebuilt)).isEqualTo(Specimen.faces(truth));
        assertThat(ShapeProperties.counts(rebuilt).solid())
            .isEqualTo(ShapeProperties.counts(truth).solid());
      }
    }
  }

  @Test
  void aBarrelComesBackWithOneCurvedFace() {
    var specimen =
        Specimen.of(
            worker,
            "sketch([0, 0]).lineTo([5, 0]).arcTo([7, 10], [5, 20]).lineTo([0, 20]).close().revolve([0, 1, 0])",
            8);
    RebuiltSolid solid = Specimen.build(specimen.regions());

    assertThat(solid.faces()).isEqualTo(Map.of(SurfaceType.PLANE, 2, SurfaceType.TORUS, 1));
    assertSound(solid, specimen.volume(), 0.01);
  }

  @Test
  void aPlateHasJustTheLinesAndCirclesThatItWasDrawnWith() {
    var specimen = Specimen.of(worker, PLATE, 1);
    Function<Brep, List<String>> curves =
        shape ->
            Topology.describe(shape, ElementKind.EDGE).stream()
                .map(edge -> String.valueOf(edge.curveType()))
                .sorted()
                .toList();

    assertThat(Specimen.build(specimen.regions()).shape().inspect(curves))
        .isEqualTo(specimen.part().inspect(curves));
  }

  @Test
  void aRebuiltPlateCanBeCutAndHaveItsHoleAndFilletsRemoved() {
    var specimen = Specimen.of(worker, PLATE, 2);
    ShapeData rebuilt = Specimen.build(specimen.regions()).shape();
    ShapeData.store(List.of(rebuilt), worker.bench().blobs());
    var body =
        new RunScript.Pinned(
            new RunScript.Reading(new BodyId("plate"), null),
            0,
            worker.bench().gauge().place(rebuilt, Placement.IDENTITY),
            null);
    String edits =
        """
        const plate = scene.body('plate'), tool = sphere(9).translate(plate.centroid());
        scene.add(plate.removeFaces('%CYLINDER'), {id: 'plain'});
        scene.add(plate.cut(tool), {id: 'outside'});
        scene.add(plate.intersect(tool), {id: 'inside'});
        """;

    List<RunScript.Added> made =
        worker.run(new RunScript(edits, Json.tree(Map.of()), 60, List.of(body))).added();

    assertThat(made.get(0).volume()).isCloseTo(40 * 30 * 8, withinPercentage(0.001));
    assertThat(made.get(1).volume() + made.get(2).volume())
        .isCloseTo(specimen.volume(), withinPercentage(0.01));
  }

  @Test
  void aCurvedFaceOfNoSimpleKindBecomesPatches() {
    var specimen =
        Specimen.of(
            worker,
            "loft(ellipse(12, 7), circle(5).translate([2, 0, 10]), ellipse(6, 9).translate([0, 0, 20]))",
            3);
    RebuiltSolid solid = Specimen.build(specimen.regions());

    assertThat(solid.faces()).containsEntry(SurfaceType.PLANE, 2).containsKey(SurfaceType.FREEFORM);
    assertThat(solid.shape().inspect(ShapeProperties::counts).face())
        .isLessThan(specimen.mesh().triangleCount() / 10);
    assertSound(solid, specimen.volume(), 0.5);
  }

  @ParameterizedTest
  @EnumSource(SurfaceType.class)
  void whateverTypeIsForcedOnAThirdOfTheFacesTheSolidIsValidAndItsReportHonest(SurfaceType type) {
    var specimen = Specimen.of(worker, PLATE + ".chamfer(1, '>Z')", type.name().hashCode());
    Segmentation regions = specimen.regions();
    Map<Integer, SurfaceType> forced =
        IntStream.range(0, regions.regions().size() / 3)
            .boxed()
            .collect(Collectors.toMap(index -> 3 * index, _ -> type));
    RebuiltSolid solid =
        Specimen.build(
            Fitting.refit(
                regions,
                new Constraints(forced, Map.of(), List.of()),
                OptionalDouble.empty(),
                new Cancellation()));

    assertSound(solid, specimen.volume(), 1);
    double meshed = MeshProperties.volume(specimen.mesh())[0];
    assertThat(Math.abs(solid.shape().inspect(Specimen::volume) - meshed))
        .isLessThanOrEqualTo(solid.volumeError() * meshed * 1.001);
    assertThat(solid.volumeError() * meshed)
        .isLessThan(solid.deviation().max() * MeshProperties.area(specimen.mesh())[0]);
  }

  @Test
  void theDeviationIsFoundWhereAVertexIsOffItsFace() {
    TriangleMesh mesh = Specimen.of(worker, "sphere(10)", 4).mesh();
    Segmentation ball = Specimen.segment(mesh);
    var sphere = (Surface.Sphere) ball.regions().getFirst().surface();
    Vec3 bump = mesh.vertex(20).plus(sphere.normal(mesh.vertex(20)).times(0.4));
    double[] positions = mesh.positions().clone();
    System.arraycopy(bump.toArray(), 0, positions, 3 * 20, 3);
    CleanMesh bumpy = CleanMesh.of(new TriangleMesh(positions, mesh.triangles()));

    Deviation deviation =
        Specimen.build(
                new Segmentation(bumpy, ball.labels(), ball.regions(), new Noise(0.05, false)))
            .deviation();

    assertThat(deviation.max()).isCloseTo(0.4, withinPercentage(0.1));
    assertThat(deviation.where()).isEqualTo(bump);
  }

  @Test
  void aCrumpledMeshThatNothingFitsKeepsItsVolume() {
    TriangleMesh ball = Specimen.of(worker, "sphere(10)", 5).mesh();
    var random = new Random(5);
    double[] crumpled =
        Arrays.stream(ball.positions()).map(value -> value + random.nextGaussian(0, 0.1)).toArray();
    var mesh = new TriangleMesh(crumpled, ball.triangles());
    CleanMesh clean = CleanMesh.of(mesh);
    var unfitted =
        new Segmentation(
            clean,
            new int[clean.triangleCount()],
            List.of(new Region(new Surface.Freeform(), true, 0, 0)),
            new Noise(1e-5, false));

    RebuiltSolid solid = Specimen.build(unfitted);

    assertThat(solid.facetedFaces()).isPositive();
    assertSound(solid, MeshProperties.volume(mesh)[0], 0.5);
  }

  @Test
  void theSameMeshGivesTheSameBytes() {
    var specimen = Specimen.of(worker, PLATE, 6);

    assertThat(Specimen.build(specimen.regions()).shape().shape())
        .isEqualTo(Specimen.build(specimen.regions()).shape().shape());
  }

  @Test
  void anOpenMeshHasItsTopologyButIsRefusedASolidWithWhereItsHoleIs() {
    TriangleMesh box = Specimen.of(worker, "box(9, 8, 7)", 7).mesh();
    Segmentation open =
        Specimen.segment(
            new TriangleMesh(box.positions(), Arrays.copyOfRange(box.triangles(), 6, 36)));
    Vec3 middle =
        Arrays.stream(box.triangles(), 0, 6)
            .distinct()
            .mapToObj(box::vertex)
            .reduce(Vec3.ZERO, Vec3::plus)
            .times(0.25);

    RegionTopology topology = RegionTopology.of(open);
    Failure failure = catchThrowableOfType(Refusal.class, () -> Specimen.build(open)).failure();

    assertThat(topology.cornerCount()).isEqualTo(8);
    assertThat(topology.chains())
        .hasSize(12)
        .filteredOn(chain -> chain.right() == RegionTopology.NONE)
        .hasSize(4);
    assertThat(failure.detail())
        .contains(
            "1 hole",
            String.format(Locale.ROOT, "[%.5g, %.5g, %.5g]", middle.x(), middle.y(), middle.z()));
  }

  /** Valid and of the right volume, also once it has been through a STEP file. */
  private static void assertSound(RebuiltSolid solid, double volume, double percent) {
    assertThat(solid.valid()).isTrue();
    try (var scope = new Scope()) {
      Brep read = StepShapes.writtenAndRead(scope, solid.shape().open(scope));
      assertThat(ShapeProperties.valid(read)).isTrue();
      assertThat(Specimen.volume(read)).isCloseTo(volume, withinPercentage(percent));
    }
  }
}
