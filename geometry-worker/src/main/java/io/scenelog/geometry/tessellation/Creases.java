package io.scenelog.geometry.tessellation;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.mesh.TriangleMesh;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The sharp edges of a mesh, and normals that are smooth everywhere else. */
record Creases(Shading shading, Polylines edges) {
  /** Neighbours that turn by more than this meet at a crease. A twelve-sided bar is still round. */
  private static final double CREASE_COSINE = Math.cos(Math.toRadians(32));

  static Creases of(TriangleMesh mesh) {
    var halfEdges = new HalfEdges(mesh);
    var fans = new DisjointSets(mesh.triangles().length);
    IntStream.Builder sharp = IntStream.builder();
    for (int half = 0; half < mesh.triangles().length; half++) {
      int twin = halfEdges.twin(half);
      if (twin > half && smooth(mesh.areaVector(half / 3), mesh.areaVector(twin / 3))) {
        fans.join(half, HalfEdges.next(twin));
        fans.join(twin, HalfEdges.next(half));
      } else if (twin > half || twin == HalfEdges.BORDER || twin == HalfEdges.TANGLED) {
        sharp.add(halfEdges.from(half)).add(halfEdges.to(half));
      }
    }
    int[] ends = sharp.build().toArray();
    int[] starts = IntStream.rangeClosed(0, ends.length / 2).map(line -> 2 * line).toArray();
    return new Creases(shading(mesh, fans), new Polylines(starts, ends, new BitSet()));
  }

  /**
   * A triangle without area has no direction. It parts its neighbours, which may be at an angle.
   */
  private static boolean smooth(Vec3 one, Vec3 other) {
    return one.dot(other) > CREASE_COSINE * Math.sqrt(one.dot(one) * other.dot(other));
  }

  /** Each fan of corners around a vertex becomes a node. */
  private static Shading shading(TriangleMesh mesh, DisjointSets fans) {
    int[] triangles = new int[mesh.triangles().length];
    int nodes = 0;
    for (int corner = 0; corner < triangles.length; corner++) {
      int first = fans.find(corner);
      triangles[corner] = first == corner ? nodes++ : triangles[first];
    }
    int[] vertices = new int[nodes];
    for (int corner = 0; corner < triangles.length; corner++) {
      vertices[triangles[corner]] = mesh.triangles()[corner];
    }
    return new Shading(vertices, normals(mesh, triangles, nodes), triangles);
  }

  /** Weighted by area, so that a large flat face stays flat beside a small fillet. */
  private static float[] normals(TriangleMesh mesh, int[] triangles, int nodes) {
    double[] sums = new double[3 * nodes];
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      Vec3 area = mesh.areaVector(triangle);
      for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        sums[3 * triangles[corner]] += area.x();
        sums[3 * triangles[corner] + 1] += area.y();
        sums[3 * triangles[corner] + 2] += area.z();
      }
    }
    float[] normals = new float[sums.length];
    for (int at = 0; at < sums.length; at += 3) {
      Vec3 sum = Vec3.at(sums, at);
      Vec3 normal = sum.length() > 0 ? sum.unit() : Vec3.Z;
      normals[at] = (float) normal.x();
      normals[at + 1] = (float) normal.y();
      normals[at + 2] = (float) normal.z();
    }
    return normals;
  }
}
