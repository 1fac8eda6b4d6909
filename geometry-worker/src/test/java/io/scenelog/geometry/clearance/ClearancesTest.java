package io.scenelog.geometry.clearance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.inspection.AnalyzeClearance;
import io.scenelog.contracts.inspection.AnalyzeClearance.Pair;
import io.scenelog.contracts.inspection.CheckClearance;
import io.scenelog.contracts.inspection.CompareSurfaces;
import io.scenelog.contracts.inspection.FindNearest;
import io.scenelog.contracts.inspection.MeasureDeviation;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Target;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.journal.blob.Blobs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClearancesTest {
  private static final String CUBE = "box(10, 10, 10)";

  @TempDir static Path folder;
  private static TestWorker worker;

  @BeforeAll
  static void start() {
    worker = new TestWorker(folder);
  }

  @Test
  void theDistanceOfCurvedBodiesIsExactInAnyPose() {
    var random = new Random(1);
    Geometry ball = worker.geometry("sphere(5)");
    Geometry rod = worker.geometry("cylinder(3, 60).translate([0, 0, -30])");
    for (int round = 0; round < 8; round++) {
      double apart = 8.001 + 3 * random.nextDouble();
      Placement both =
          Placement.rotation(
              new Vec3(random.nextGaussian(), random.nextGaussian(), 1),
              360 * random.nextDouble(),
              Vec3.X);
      Placement beside =
          Placement.translation(Vec3.X.times(apart))
              .then(Placement.rotation(Vec3.Z, 360 * random.nextDouble(), Vec3.ZERO));
      Segment gap =
          worker.run(
              new FindNearest(whole(moved(ball, beside.then(both))), whole(moved(rod, both))));
      assertThat(gap.length()).isCloseTo(apart - 8, within(1e-6));
      assertThat(gap.from().distance(beside.then(both).point(ball.placement().origin())))
          .isCloseTo(5, within(1e-6));
    }
  }

  @Test
  void aPinInAHoleHasItsClearanceThoughThatIsFinerThanTheTriangles() {
    Pair pair =
        only(
            "box(200, 200, 5).cut(cylinder(3.01, 5).translate([50, 50, 0]))",
            "cylinder(3, 20).rotate([0, 0, 1], 7).translate([50, 50, -5])");
    assertThat(pair.distance()).isCloseTo(0.01, within(1e-7));
    assertThat(pair.overlapVolume()).isZero();
  }

  @Test
  void aScrewThatRestsOnAPlateTouchesItAndOneThatIsTooThickOverlaps() {
    String plate =
        "box(20, 20, 5).translate([-10, -10, -5]).cut(cylinder(2, 5).translate([0, 0, -5]))";
    String screw = "cylinder(4, 3).union(cylinder(%s, 9).translate([0, 0, -9]))";
    Pair resting = only(plate, screw.formatted(1.999));
    assertThat(resting.distance()).isZero();
    assertThat(resting.overlapVolume()).isZero();
    assertThat(only(plate, screw.formatted(2.001)).overlapVolume())
        .isCloseTo(5 * Math.PI * (2.001 * 2.001 - 4), within(1e-6));
  }

  @Test
  void theSpotOfAnOverlapLiesInBothBodies() {
    Pair pair = only(CUBE, "sphere(3).translate([11, 5, 5])");
    assertThat(pair.distance()).isZero();
    assertThat(pair.overlapVolume()).isCloseTo(28 * Math.PI / 3, within(1e-6));
    assertThat(pair.at().x()).isLessThanOrEqualTo(10 + 1e-6);
    assertThat(pair.at().distance(new Vec3(11, 5, 5))).isLessThanOrEqualTo(3 + 1e-3);
  }

  @Test
  void aBodyInsideAnotherOverlapsItUnlessItIsInACavity() {
    String ball = "sphere(2).translate([5, 5, 5])";
    assertThat(only(CUBE, ball).overlapVolume()).isCloseTo(32 * Math.PI / 3, within(1e-6));
    assertThat(only(ball, CUBE).distance()).isZero();
    assertThat(only(CUBE + ".cut(box(8, 8, 8).translate([1, 1, 1]))", ball).distance())
        .isCloseTo(2, within(1e-7));
  }

  @Test
  void theWorstPairsComeFirstAndAGapThatIsJustEnoughPasses() {
    List<Geometry> row =
        Stream.of(0, 9, 14, 24, 34.5, 45.5)
            .map(x -> worker.geometry(CUBE + ".translate([" + x + ", 0, 0])"))
            .toList();
    AnalyzeClearance.Result result = check(row, 1.0, 3);
    assertThat(result.pairs())
        .extracting(
            pair ->
                pair.a()
                    + " "
                    + pair.b()
                    + " "
                    + Math.round(Objects.requireNonNull(pair.overlapVolume())))
        .containsExactly("1 2 500", "0 1 100", "2 3 0");
    assertThat(result.totalPairs()).isEqualTo(4);
    assertThat(result.summary()).contains("Overlapping: 2, touching: 1, apart: 1", "worst 3");
  }

  @Test
  void theBroadPhaseFindsJustWhatTryingEveryPairWould() {
    var random = new Random(2);
    Geometry cube = mesh(CUBE);
    List<Geometry> cubes =
        Stream.generate(
                () ->
                    moved(
                        cube,
                        Placement.translation(
                            new Vec3(
                                random.nextInt(300), random.nextInt(300), random.nextInt(20)))))
            .limit(60)
            .toList();
    long near =
        IntStream.range(0, 60)
            .mapToLong(
                a ->
                    IntStream.range(0, a)
                        .filter(b -> cubes.get(a).bounds().distance(cubes.get(b).bounds()) < 12)
                        .count())
            .sum();
    AnalyzeClearance.Result result = check(cubes, 12.0, 1000);
    assertThat(result.pairs()).hasSize((int) near).isNotEmpty();
    assertThat(result.pairs())
        .allSatisfy(
            pair ->
                assertThat(pair.distance())
                    .isCloseTo(
                        boxOf(cubes, pair.a()).distance(boxOf(cubes, pair.b())), within(1e-9)));
  }

  @Test
  void aMeshOverlapsASolidByAnEstimate() {
    Pair pair =
        check(List.of(mesh(CUBE), worker.geometry("sphere(4)")), null, 1).pairs().getFirst();
    assertThat(pair.overlapVolume()).isCloseTo(32 * Math.PI / 3, within(0.1));
    assertThat(pair.approximate()).isTrue();
  }

  @Test
  void aPairThatCannotBeMeasuredIsUncheckedAndNotClear() {
    Geometry cube = worker.geometry(CUBE);
    var damaged =
        new Shape(
            worker.bench().blobs().put(new byte[] {1, 2, 3}, Blobs.Keep.CACHED), BodyKind.SOLID);
    AnalyzeClearance.Result result =
        check(List.of(cube, new Geometry(damaged, cube.placement(), cube.bounds())), 1.0, 9);
    assertThat(result.unchecked()).hasSize(1);
    assertThat(result.summary()).contains("not known to be clear");
  }

  @Test
  void everyKindOfElementIsMeasuredToAMeshAndToASolidAlike() {
    Geometry far = worker.geometry(CUBE + ".translate([20, 3, 4])");
    for (ElementKind kind : ElementKind.values()) {
      var element = new Target(far, new Element(kind, 2));
      double exact = worker.run(new FindNearest(element, whole(worker.geometry(CUBE)))).length();
      assertThat(exact).isGreaterThanOrEqualTo(10);
      assertThat(worker.run(new FindNearest(element, whole(mesh(CUBE)))).length())
          .isCloseTo(exact, within(1e-9));
    }
  }

  @Test
  void aSmallerCubeDeviatesInward() {
    MeasureDeviation.Result result =
        worker.run(
            new CompareSurfaces(worker.geometry("box(8, 8, 8).translate([1, 1, 1])"), mesh(CUBE)));
    assertThat(result.fromToTo().signedMean()).isCloseTo(-1, within(1e-9));
    assertThat(result.fromToTo().p95()).isCloseTo(1, within(1e-9));
    assertThat(result.toToFrom().signedMean()).isGreaterThan(1);
    assertThat(result.symmetricHausdorff()).isCloseTo(Math.sqrt(3), within(1e-9));
  }

  @Test
  void aPairThatThereIsNoTimeForIsUncheckedUnlessItIsKnown() {
    List<CheckClearance.Member> cubes =
        Stream.of("a", "b")
            .map(id -> new CheckClearance.Member(new BodyId(id), worker.geometry(CUBE), true, true))
            .toList();
    var job = new CheckClearance(cubes, null, 1);
    var clearances = new Clearances(worker.bench());

    assertThat(clearances.check(job, Duration.ZERO).unchecked()).hasSize(1);
    assertThat(clearances.check(job).pairs()).hasSize(1);
    assertThat(clearances.check(job, Duration.ZERO).pairs()).hasSize(1);
  }

  private static Bounds boxOf(List<Geometry> all, BodyId id) {
    return all.get(Integer.parseInt(id.value())).bounds();
  }

  private static Pair only(String one, String other) {
    return check(List.of(worker.geometry(one), worker.geometry(other)), null, 1).pairs().getFirst();
  }

  private static AnalyzeClearance.Result check(
      List<Geometry> bodies, @Nullable Double closerThan, int limit) {
    return worker.run(
        new CheckClearance(
            IntStream.range(0, bodies.size())
                .mapToObj(
                    at ->
                        new CheckClearance.Member(new BodyId("" + at), bodies.get(at), true, true))
                .toList(),
            closerThan,
            limit));
  }

  private static Geometry mesh(String expression) {
    Workbench bench = worker.bench();
    ShapeData data =
        ShapeData.of(
            bench.tessellator().of(bench.load(worker.geometry(expression).shape())).mesh());
    ShapeData.store(List.of(data), bench.blobs());
    return bench.gauge().place(data, Placement.IDENTITY);
  }

  private static Geometry moved(Geometry geometry, Placement by) {
    return worker
        .bench()
        .gauge()
        .place(worker.bench().load(geometry.shape()), geometry.placement().then(by));
  }

  private static Target whole(Geometry geometry) {
    return new Target(geometry, null);
  }
}
