package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far a mesh is from the solid that was made from it. Each triangle is measured at its corners
 * and the middles of its sides, against the surface of its own face.
 *
 * @param byTriangle for the triangles of the clean mesh
 * @param where the point of the mesh that is furthest off
 */
@SuppressWarnings("ArrayRecordComponent") // Deviations are never compared.
public record Deviation(double[] byTriangle, double max, Vec3 where) {
  static Deviation of(Tiling tiling, Draft draft) {
    CleanMesh mesh = tiling.mesh();
    ToDoubleBiFunction<Integer, Vec3> distance =
        (triangle, point) ->
            draft
                .support(tiling.tileOf(triangle))
                .map(support -> Math.abs(support.distance(point)))
                .orElse(0.0);
    double[] byTriangle = new double[mesh.triangleCount()];
    Arrays.parallelSetAll(
        byTriangle,
        triangle ->
            probes(mesh, triangle)
                .mapToDouble(point -> distance.applyAsDouble(triangle, point))
                .max()
                .orElseThrow());
    int worst =
        IntStream.range(0, byTriangle.length)
            .reduce((one, other) -> byTriangle[other] > byTriangle[one] ? other : one)
            .orElseThrow();
    Vec3 where =
        probes(mesh, worst)
            .max(Comparator.comparingDouble(point -> distance.applyAsDouble(worst, point)))
            .orElseThrow();
    return new Deviation(byTriangle, byTriangle[worst], where);
  }

  private static Stream<Vec3> probes(CleanMesh mesh, int triangle) {
    Vec3 a = mesh.point(mesh.from(3 * triangle));
    Vec3 b = mesh.point(mesh.from(3 * triangle + 1));
    Vec3 c = mesh.point(mesh.from(3 * triangle + 2));
    return Stream.of(a, b, c, a.plus(b).times(0.5), b.plus(c).times(0.5), c.plus(a).times(0.5));
  }
}
