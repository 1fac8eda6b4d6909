package io.scenelog.geometry.mesh;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Closes the cracks that rounding leaves in a file, where one point is written in two ways. */
public final class Cracks {
  /**
   * Points nearer than this, relative to the mesh's diagonal, differ by a few steps of a float32.
   */
  private static final double WIDEST = 3e-7;

  private record Cell(long x, long y, long z) {}

  private Cracks() {}

  /** Only vertices on a border move, so a closed mesh stays as it is, however fine its detail. */
  public static TriangleMesh closed(TriangleMesh mesh) {
    if (balanced(mesh)) {
      return mesh;
    }
    double width = WIDEST * mesh.bounds().diagonal();
    double[] positions = mesh.positions().clone();
    var kept = new HashMap<Cell, Vec3>();
    borderVertices(mesh).stream()
        .forEach(
            vertex -> {
              Vec3 point = mesh.vertex(vertex);
              Optional<Vec3> near =
                  cellsAround(point, width)
                      .flatMap(cell -> Stream.ofNullable(kept.get(cell)))
                      .filter(other -> other.distance(point) <= width)
                      .findFirst();
              near.ifPresentOrElse(
                  other -> System.arraycopy(other.toArray(), 0, positions, 3 * vertex, 3),
                  () -> kept.putIfAbsent(cell(point, width), point));
            });
    return Arrays.equals(positions, mesh.positions())
        ? mesh
        : MeshBuilder.welded(new TriangleMesh(positions, mesh.triangles()));
  }

  /**
   * A checksum in which a half-edge and its twin cancel. It spares most files the search for
   * borders.
   */
  private static boolean balanced(TriangleMesh mesh) {
    int[] corners = mesh.triangles();
    long sum = 0;
    for (int half = 0; half < corners.length; half++) {
      int from = corners[half];
      int to = corners[HalfEdges.next(half)];
      long edge = MeshBuilder.mix(MeshBuilder.mix(0, Math.min(from, to) + 1), Math.max(from, to));
      sum += Integer.compare(from, to) * (edge ^ edge >>> 29);
    }
    return sum == 0;
  }

  private static BitSet borderVertices(TriangleMesh mesh) {
    var halfEdges = new HalfEdges(mesh);
    var border = new BitSet();
    for (int half = 0; half < mesh.triangles().length; half++) {
      if (halfEdges.twin(half) == HalfEdges.BORDER) {
        border.set(halfEdges.from(half));
        border.set(halfEdges.to(half));
      }
    }
    return border;
  }

  /**
   * Cells are twice as wide as a crack, so the corners of a box around the point reach all that
   * matter.
   */
  private static Stream<Cell> cellsAround(Vec3 point, double width) {
    var reach = new Vec3(width, width, width);
    var box = new Bounds(point.minus(reach), point.plus(reach));
    return IntStream.range(0, 8).mapToObj(corner -> cell(box.corner(corner), width));
  }

  private static Cell cell(Vec3 point, double width) {
    Vec3 scaled = point.times(0.5 / width);
    return new Cell(Math.round(scaled.x()), Math.round(scaled.y()), Math.round(scaled.z()));
  }
}
