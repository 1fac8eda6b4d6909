package io.scenelog.geometry.reconstruction.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CleanMeshTest {
  private static final int[][] SIDES = {
    {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
  };

  @Test
  void flippedRepeatedAndCollapsedTrianglesLeaveTheSameCube() {
    for (int seed = 0; seed < 30; seed++) {
      var random = new Random(seed);
      List<List<Vec3>> triangles = cube(Vec3.ZERO, 2);
      triangles.add(triangles.get(random.nextInt(12)));
      triangles.add(triangles.get(random.nextInt(12)));
      triangles.add(List.of(Vec3.ZERO, Vec3.ZERO, Vec3.X));
      triangles.replaceAll(triangle -> random.nextBoolean() ? triangle.reversed() : triangle);
      Collections.shuffle(triangles, random);

      CleanMesh mesh = clean(triangles);

      assertThat(mesh.triangleCount()).isEqualTo(12);
      assertThat(mesh.vertexCount()).isEqualTo(8);
      assertThat(volumeOfClosed(mesh)).isCloseTo(8, within(1e-12));
    }
  }

  @Test
  void hairlineCracksClose() {
    var random = new Random(1);
    List<List<Vec3>> triangles = cube(Vec3.ZERO, 2);
    triangles.replaceAll(
        triangle ->
            triangle.stream()
                .map(
                    corner ->
                        corner.plus(
                            new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble())
                                .times(1e-5)))
                .toList());

    assertThat(volumeOfClosed(clean(triangles))).isCloseTo(8, within(1e-3));
  }

  @Test
  void aVertexOnItsNeighboursEdgeSplitsThatEdge() {
    List<List<Vec3>> triangles = cube(Vec3.ZERO, 2);
    List<Vec3> whole = triangles.removeFirst();
    Vec3 middle = whole.get(0).plus(whole.get(1)).times(0.5);
    triangles.add(List.of(whole.get(0), middle, whole.get(2)));
    triangles.add(List.of(middle, whole.get(1), whole.get(2)));

    CleanMesh mesh = clean(triangles);

    assertThat(mesh.triangleCount()).isEqualTo(14);
    assertThat(volumeOfClosed(mesh)).isCloseTo(8, within(1e-12));
  }

  @Test
  void aCavityFacesInwardAndWhatIsLooseInItOutward() {
    List<List<Vec3>> triangles = cube(Vec3.ZERO, 5);
    triangles.addAll(cube(new Vec3(1, 1, 1), 3));
    triangles.addAll(cube(new Vec3(2, 2, 2), 1));

    CleanMesh mesh = clean(triangles);

    assertThat(mesh.shellCount()).isEqualTo(3);
    assertThat(volumeOfClosed(mesh)).isCloseTo(125 - 27 + 1, within(1e-9));
  }

  @Test
  void cubesThatTouchAlongAnEdgeAreTwoShells() {
    List<List<Vec3>> triangles = cube(Vec3.ZERO, 1);
    triangles.addAll(cube(new Vec3(1, 1, 0), 1));

    CleanMesh mesh = clean(triangles);

    assertThat(mesh.shellCount()).isEqualTo(2);
    assertThat(mesh.vertexCount()).isEqualTo(16);
    assertThat(volumeOfClosed(mesh)).isCloseTo(2, within(1e-12));
  }

  @Test
  void aMissingSideIsOneHoleOfFourEdges() {
    CleanMesh mesh = clean(cube(Vec3.ZERO, 2).subList(2, 12));

    assertThat(mesh.closed()).isFalse();
    assertThat(mesh.holes()).singleElement().satisfies(hole -> assertThat(hole).hasSize(4));
  }

  private static List<List<Vec3>> cube(Vec3 low, double side) {
    List<List<Vec3>> triangles = new ArrayList<>();
    for (int[] corners : SIDES) {
      List<Vec3> quad =
          Arrays.stream(corners)
              .mapToObj(
                  bits -> low.plus(new Vec3(bits & 1, (bits >> 1) & 1, bits >> 2).times(side)))
              .toList();
      triangles.add(quad.subList(0, 3));
      triangles.add(List.of(quad.get(0), quad.get(2), quad.get(3)));
    }
    return triangles;
  }

  private static CleanMesh clean(List<List<Vec3>> triangles) {
    double[] positions =
        triangles.stream()
            .flatMap(List::stream)
            .flatMapToDouble(corner -> Arrays.stream(corner.toArray()))
            .toArray();
    return CleanMesh.of(
        new TriangleMesh(positions, IntStream.range(0, 3 * triangles.size()).toArray()));
  }

  private static double volumeOfClosed(CleanMesh mesh) {
    for (int half = 0; half < 3 * mesh.triangleCount(); half++) {
      assertThat(mesh.twin(half)).isNotNegative();
      assertThat(mesh.from(mesh.twin(half))).isEqualTo(mesh.to(half));
    }
    return IntStream.range(0, mesh.triangleCount())
        .mapToDouble(t -> mesh.centroid(t).dot(mesh.normal(t)) * mesh.area(t) / 3)
        .sum();
  }
}
