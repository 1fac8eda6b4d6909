package io.scenelog.geometry.reconstruction;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.cluster.Congruence;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.Specimen;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FittingTest {
  private static final String PLATE =
      "box(60, 20, 5).fillet(4, '|Z').cut(...[10, 30, 50].map(x => cylinder(3, 5).translate([x, 10, 0])), cylinder(1.25, 5).translate([20, 10, 0]))";
  private static final int POSES = Integer.getInteger("poses", 3);

  private static TestWorker worker;
  private static TriangleMesh plate;

  @BeforeAll
  static void start(@TempDir Path folder) {
    worker = new TestWorker(folder);
    plate = Specimen.of(worker, PLATE, 1).mesh();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiterString = "=>>",
      quoteCharacter = '"',
      textBlock =
          """
      fillets on fillets =>> box(40, 30, 10).fillet(6, '|Z').fillet(2, '>Z')
      a boss rounded at its foot and top =>> box(30, 30, 4).union(cylinder(6, 14).translate([15, 15, 0])).fillet(2, '%CIRCLE')
      a flat whose corners lie on the shaft =>> cylinder(5, 30).cut(box(10, 10, 8).translate([4.6, -5, 10]))
      a rounded flat across a shaft =>> cylinder(5, 30).cut(box(10, 10, 8).translate([4.3, -5, 10]).fillet(0.3, '|Y'))
      a shallow taper on a pin =>> cylinder(5, 10).union(cone(5, 4.5, 8).translate([0, 0, 10]))
      a chamfered pin, whose circles lie on spheres =>> cylinder(5, 4).chamfer(1)
      a hexagon, whose corners lie on a cylinder =>> box(10, 40, 5).translate([-5, -20, 0]).intersect(box(10, 40, 5).translate([-5, -20, 0]).rotate([0, 0, 1], 60)).intersect(box(10, 40, 5).translate([-5, -20, 0]).rotate([0, 0, 1], 120))
      a thin ring groove =>> cylinder(12, 6).cut(torus(12, 0.5).translate([0, 0, 3]))
      a countersunk hole =>> box(20, 20, 6).cut(cylinder(2, 6).translate([10, 10, 0]), cone(2, 4, 2).translate([10, 10, 4]))
      """)
  void everyFaceIsOneRegionOfItsTypeInAnyPose(String name, String expression) {
    for (int pose = 0; pose < POSES; pose++) {
      var specimen = Specimen.of(worker, expression, 17L * name.hashCode() + pose);

      assertThat(types(specimen.regions()))
          .as("pose %d", pose)
          .isEqualTo(specimen.part().inspect(Specimen::faces));
    }
  }

  @Test
  void aTurnedChamferThatSlotsHaveCutUpIsStillCones() {
    String spline =
        "cylinder(13, 4).chamfer(0.5, '>Z').cut(cylinder(4, 4), box(3, 1, 4).translate([11.8, -0.5]).circularPattern(48))";

    assertThat(types(Specimen.of(worker, spline, 1).regions())).containsEntry("CONE", 48L);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-3, 1 / 25.4, 1000})
  void theUnitDoesNotMatter(double scale) {
    assertThat(types(Specimen.segment(moved(value -> (float) (value * scale)))))
        .isEqualTo(Map.of("PLANE", 6L, "CYLINDER", 8L));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%.3f", "%.4f", "%.6g", "%e"})
  void aFileWithFewDigitsHasTheSameFaces(String format) {
    TriangleMesh printed =
        moved(value -> Double.parseDouble(String.format(Locale.ROOT, format, value)));

    assertThat(types(Specimen.segment(printed))).isEqualTo(Map.of("PLANE", 6L, "CYLINDER", 8L));
  }

  @Test
  void theSameMeshGivesTheSameRegions() {
    TriangleMesh die = Specimen.of(worker, "box(20, 16, 12).fillet(3)", 2).mesh();
    Segmentation first = Specimen.segment(die);
    Segmentation second = Specimen.segment(die);

    assertThat(second.labels()).isEqualTo(first.labels());
    assertThat(second.regions()).isEqualTo(first.regions());
  }

  @Test
  void theWallOfAnOvalIsOneFreeformRegion() {
    Segmentation oval = Specimen.of(worker, "cylinder(6, 5).scale([2, 1, 1])", 3).regions();

    assertThat(types(oval)).isEqualTo(Map.of("PLANE", 2L, "FREEFORM", 1L));
  }

  @Test
  void holesComeBackParallelAndOfTheirDrawnSize() {
    Segmentation regions = Specimen.segment(plate);
    List<Surface.Cylinder> holes =
        holes(regions).stream().map(hole -> (Surface.Cylinder) surface(regions, hole)).toList();

    assertThat(holes).extracting(Surface.Cylinder::radius).containsExactly(1.25, 3.0, 3.0, 3.0);
    assertThat(holes)
        .allSatisfy(
            hole ->
                assertThat(hole.axis().cross(holes.getFirst().axis()).length()).isLessThan(1e-14));
  }

  @Test
  void equalHolesAreOneClusterWithoutTheSmallerOne() {
    Segmentation regions = Specimen.segment(plate);

    assertThat(Congruence.clusters(regions)).contains(holes(regions).subList(1, 4));
  }

  @ParameterizedTest
  @EnumSource(SurfaceType.class)
  void aForcedTypeIsFittedHoweverBadly(SurfaceType type) {
    Segmentation regions = Specimen.segment(plate);
    var forced =
        IntStream.range(0, regions.regions().size())
            .boxed()
            .collect(Collectors.toMap(region -> region, _ -> type));

    assertThat(refit(regions, new Constraints(forced, Map.of(), List.of())).regions())
        .allSatisfy(
            region -> {
              assertThat(region.surface().type()).isEqualTo(type);
              assertThat(region.rmsResidual()).isBetween(0.0, 10.0);
            });
  }

  @Test
  void aConfirmedClusterTakesTheSizeOfItsFixedMember() {
    Segmentation regions = Specimen.segment(plate);
    int small = holes(regions).get(0);
    int large = holes(regions).get(1);

    Segmentation shared =
        refit(
            regions,
            new Constraints(
                Map.of(), Map.of(small, surface(regions, small)), List.of(List.of(small, large))));

    assertThat(surface(shared, small)).isEqualTo(surface(regions, small));
    assertThat(((Surface.Cylinder) surface(shared, large)).radius()).isEqualTo(1.25);
    assertThat(shared.regions().get(large).confidence()).isLessThan(0.01);
  }

  private static Segmentation refit(Segmentation regions, Constraints constraints) {
    return Fitting.refit(regions, constraints, OptionalDouble.empty(), new Cancellation());
  }

  private static TriangleMesh moved(DoubleUnaryOperator change) {
    return new TriangleMesh(
        Arrays.stream(plate.positions()).map(change).toArray(), plate.triangles());
  }

  private static Surface surface(Segmentation regions, int region) {
    return regions.regions().get(region).surface();
  }

  /** The plate's holes, the smallest first. */
  private static List<Integer> holes(Segmentation regions) {
    return IntStream.range(0, regions.regions().size())
        .filter(region -> !regions.regions().get(region).outward())
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                region -> ((Surface.Cylinder) surface(regions, region)).radius()))
        .toList();
  }

  private static Map<String, Long> types(Segmentation regions) {
    return regions.regions().stream()
        .map(Region::surface)
        .collect(Collectors.groupingBy(surface -> surface.type().name(), Collectors.counting()));
  }
}
