package io.scenelog.geometry.clearance;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.proximity.TriangleTree;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A shape with the triangles that stand in for it, in its own coordinates.
 *
 * @param slack how far the triangles may be from the surface
 * @param watertight whether the triangles close up, as those of a solid with loose faces do not
 * @param probes a few vertices of each of its separate pieces
 */
record StandIn(
    ShapeData data,
    Tessellation triangles,
    TriangleTree tree,
    double slack,
    boolean closed,
    boolean watertight,
    List<List<Vec3>> probes) {
  /** Relative to the shape's diagonal: enough to say where to look for an exact answer. */
  static final double ROUGH = 1e-3;

  /** Relative to the shape's diagonal: for when the triangles give the answer. */
  static final double FINE = 1e-4;

  /** The mesher checks its tolerance only at some points, and can miss it between them. */
  private static final double MESHER_OVERSHOOT = 2;

  private static final int PROBES_PER_PIECE = 8;

  static StandIn of(Shape shape, double fineness, Workbench bench) {
    ShapeData data = bench.load(shape);
    double tolerance =
        data.isMesh()
            ? 0
            : fineness * bench.gauge().place(data, Placement.IDENTITY).bounds().diagonal();
    Tessellation triangles = bench.tessellator().of(data, tolerance);
    if (triangles.mesh().triangleCount() == 0) {
      throw new Refusal(
          ErrorCode.GEOMETRY_FAILED,
          "A body is too faulty to be measured. Check it with validate_geometry.");
    }
    boolean closed =
        data.isMesh() ? bench.gauge().counts(data).solid() > 0 : shape.kind() == BodyKind.SOLID;
    return new StandIn(
        data,
        triangles,
        TriangleTree.of(triangles),
        MESHER_OVERSHOOT * tolerance,
        closed,
        closed && new HalfEdges(triangles.mesh()).closed(),
        probes(triangles.mesh()));
  }

  /** The fineness that suits two shapes: with a mesh there is no exact answer to look for. */
  static double finenessFor(Shape one, Shape other) {
    return one.kind() == BodyKind.MESH || other.kind() == BodyKind.MESH ? FINE : ROUGH;
  }

  /** Whether the mesher gave up on a face, so that the triangles cannot be trusted. */
  boolean hasGaps() {
    return IntStream.range(0, triangles.faceCount())
        .anyMatch(face -> triangles.firstTriangle(face) == triangles.firstTriangle(face + 1));
  }

  IntStream trianglesOf(int face) {
    return IntStream.range(triangles.firstTriangle(face), triangles.firstTriangle(face + 1));
  }

  boolean surelyOutside(Vec3 point) {
    return !closed || (!tree.contains(point) && tree.nearest(point).distance() >= slack);
  }

  boolean surelyInside(Vec3 point) {
    return closed
        && tree.contains(point)
        && tree.nearest(point).distance() > slack + Encounter.CONTACT;
  }

  private static List<List<Vec3>> probes(TriangleMesh mesh) {
    var pieces = new DisjointSets(mesh.vertexCount());
    int[] corners = mesh.triangles();
    for (int half = 0; half < corners.length; half++) {
      pieces.join(corners[half], corners[HalfEdges.next(half)]);
    }
    var probes = new LinkedHashMap<Integer, List<Vec3>>();
    int stride = corners.length / PROBES_PER_PIECE + 1;
    for (int half = 0; half < corners.length; half += 3) {
      List<Vec3> piece = probes.computeIfAbsent(pieces.find(corners[half]), _ -> new ArrayList<>());
      if (piece.isEmpty() || half % stride < 3) {
        piece.add(mesh.vertex(corners[half]));
      }
    }
    return List.copyOf(probes.values());
  }
}
