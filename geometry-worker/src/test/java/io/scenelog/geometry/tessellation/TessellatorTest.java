package io.scenelog.geometry.tessellation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.scenelog.contracts.display.BuildDisplayMesh;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.mesh.MeshProperties;
import io.scenelog.geometry.mesh.Polygons;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.shape.ShapeData;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TessellatorTest {
  @TempDir Path folder;
  private TestWorker worker;

  @BeforeEach
  void start() {
    worker = new TestWorker(folder);
  }

  private ShapeData shape(String expression) {
    return worker.bench().load(worker.geometry(expression).shape());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sphere(5)",
        "cone(5, 0, 9)",
        "torus(10, 2)",
        "box(9, 9, 9).fillet(2)",
        "circle(3).extrude(4).mirror([1, 1, 0])",
        "box(9, 9, 9).cut(sphere(5)).union(cylinder(1, 20).translate([7, 7, 0]))"
      })
  void aSolidIsWatertightWithOutwardNormalsAndTheKernelsCounts(String expression) {
    ShapeData solid = shape(expression);
    Tessellation made = worker.bench().tessellator().of(solid, 0.01);
    TriangleMesh mesh = made.mesh();
    var halfEdges = new HalfEdges(mesh);
    assertThat(IntStream.range(0, mesh.triangles().length).map(halfEdges::twin).min().orElseThrow())
        .isNotNegative();
    assertThat(MeshProperties.volume(mesh)[0])
        .isCloseTo(
            worker.bench().gauge().volume(solid).orElseThrow().amount(), withinPercentage(0.5));
    assertThat(made.faceCount()).isEqualTo(worker.bench().gauge().counts(solid).face());
    assertThat(made.edges().count()).isEqualTo(worker.bench().gauge().counts(solid).edge());
    float[] normals = made.shading().normals();
    for (int corner = 0; corner < mesh.triangles().length; corner++) {
      int at = 3 * made.shading().triangles()[corner];
      assertThat(
              new Vec3(normals[at], normals[at + 1], normals[at + 2])
                  .dot(mesh.areaVector(corner / 3)))
          .isPositive();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ellipse(6, 4).extrude(6)", "cone(5, 0, 8)"})
  void aShaftWithACrossHoleThroughItsSeamIsWatertight(String shaft) {
    ShapeData solid =
        shape(shaft + ".cut(cylinder(1, 20).rotate([0, 1, 0], 90).translate([-10, 0, 3]))");
    TriangleMesh mesh = worker.bench().tessellator().of(solid, 0.01).mesh();
    assertThat(new HalfEdges(mesh).closed()).isTrue();
    assertThat(MeshProperties.volume(mesh)[0])
        .isCloseTo(
            worker.bench().gauge().volume(solid).orElseThrow().amount(), withinPercentage(0.5));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.1, 0.03})
  void trianglesStayWithinTheTolerance(double tolerance) {
    Map<String, ToDoubleFunction<Vec3>> gaps =
        Map.of(
            "sphere(30)", p -> 30 - p.length(),
            "cylinder(30, 80).cut(cylinder(9, 40).rotate([0, 1, 0], 90).translate([0, 0, 40]))",
                p ->
                    Math.min(
                        Math.min(
                            Math.abs(30 - Math.hypot(p.x(), p.y())),
                            Math.abs(9 - Math.hypot(p.y(), p.z() - 40))),
                        Math.min(
                            Math.min(p.z(), 80 - p.z()),
                            Math.hypot(p.y(), p.z() - 40) < 9 ? Math.abs(p.x()) : 99)),
            "cone(30, 10, 20)",
                p ->
                    Math.min(
                        Math.min(p.z(), 20 - p.z()),
                        (30 - p.z() - Math.hypot(p.x(), p.y())) / Math.sqrt(2)),
            "torus(40, 10)", p -> 10 - Math.hypot(Math.hypot(p.x(), p.y()) - 40, p.z()));
    gaps.forEach(
        (expression, gap) -> {
          TriangleMesh mesh = worker.bench().tessellator().of(shape(expression), tolerance).mesh();
          DoubleStream misses =
              IntStream.range(0, mesh.triangles().length)
                  .mapToDouble(
                      half ->
                          Math.abs(
                              gap.applyAsDouble(
                                  mesh.vertex(mesh.triangles()[half])
                                      .plus(mesh.vertex(mesh.triangles()[HalfEdges.next(half)]))
                                      .times(0.5))));
          assertThat(misses.max().orElseThrow()).as(expression).isLessThanOrEqualTo(tolerance);
        });
  }

  @Test
  void anyStarWithHolesIsCoveredExactly() {
    var random = new Random(3);
    for (int round = 0; round < 20; round++) {
      int count = 12 + random.nextInt(60);
      String corners =
          IntStream.range(0, count)
              .mapToObj(
                  i ->
                      Placement.rotation(Vec3.Z, 360.0 * i / count, Vec3.ZERO)
                          .point(Vec3.X.times(10 + random.nextInt(40))))
              .map(p -> "[" + p.x() + ", " + p.y() + "]")
              .toList()
              .toString();
      ShapeData solid =
          shape(
              "polygon("
                  + corners
                  + ").cut(rect(2, 6).translate([-3, 0])).cut(rect(2, 6).translate([3, 0])).extrude(1)");
      TriangleMesh mesh = worker.bench().tessellator().of(solid).mesh();
      assertThat(new HalfEdges(mesh).closed()).isTrue();
      assertThat(MeshProperties.area(mesh)[0])
          .isCloseTo(worker.bench().gauge().area(solid).amount(), within(1e-6));
    }
  }

  @Test
  void aMeshHasTheMomentsOfTheSolidThatItCovers() {
    ShapeData solid = shape("box(2, 3, 4).union(box(5, 1, 1).rotate([1, 2, 3], 30))");
    ShapeData mesh = ShapeData.of(worker.bench().tessellator().of(solid).mesh());
    assertThat(MeshProperties.volume(mesh.mesh()))
        .containsExactly(solid.inspect(ShapeProperties::volume), within(1e-8));
    assertThat(MeshProperties.area(mesh.mesh()))
        .containsExactly(solid.inspect(ShapeProperties::area), within(1e-8));
  }

  @Test
  void aViewerGetsACubesFacesAndEdgesWhetherItIsASolidOrAMesh() {
    ShapeData solid = shape("box(1, 1, 1)");
    ShapeData mesh = ShapeData.of(worker.bench().tessellator().of(solid).mesh());
    ShapeData.store(List.of(mesh), worker.bench().blobs());
    assertThat(displayCounts(solid)).containsExactly(24, 12, 6, 12, 12);
    assertThat(displayCounts(mesh)).containsExactly(24, 12, 0, 12, 0);
  }

  @Test
  void anyStarIsCutIntoTrianglesThatCoverJustIt() {
    var random = new Random(8);
    for (int round = 0; round < 200; round++) {
      int count = 4 + random.nextInt(30);
      Placement tilt =
          Placement.rotation(new Vec3(1, random.nextDouble(), 0), random.nextInt(360), Vec3.ZERO);
      Vec3[] star =
          IntStream.range(0, count)
              .mapToObj(
                  i ->
                      Placement.rotation(Vec3.Z, 360.0 * i / count, Vec3.ZERO)
                          .then(tilt)
                          .point(Vec3.X.times(1 + random.nextInt(5))))
              .toArray(Vec3[]::new);
      var mesh =
          new TriangleMesh(
              Arrays.stream(star).flatMapToDouble(p -> Arrays.stream(p.toArray())).toArray(),
              Polygons.triangulate(star));
      double area =
          IntStream.range(0, count)
              .mapToDouble(i -> star[i].cross(star[(i + 1) % count]).length() / 2)
              .sum();
      assertThat(MeshProperties.area(mesh)[0]).isCloseTo(area, within(1e-9));
    }
  }

  private int[] displayCounts(ShapeData data) {
    byte[] blob =
        worker.bench().blobs().read(worker.run(new BuildDisplayMesh(data.shape())).blob());
    int[] counts = new int[5];
    ByteBuffer.wrap(blob).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(1, counts);
    assertThat(blob)
        .hasSize(
            48 + 4 * (6 * counts[0] + 3 * counts[1] + counts[2] + 2 * counts[3] + counts[4] + 2));
    return counts;
  }
}
