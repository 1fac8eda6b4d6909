package io.scenelog.geometry.reconstruction.mesh;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The undirected edges of triangles. */
final class Edges {
  private Edges() {}

  /** The half-edges along each edge. */
  static Buckets of(int[] corners, int vertexCount) {
    int[] lower = new int[corners.length];
    Arrays.setAll(lower, half -> Math.min(corners[half], corners[CleanMesh.next(half)]));
    Buckets byLower = Buckets.of(lower, vertexCount);
    int[] edgeOf = new int[corners.length];
    int[] edgeTo = new int[vertexCount];
    Arrays.fill(edgeTo, -1);
    int count = 0;
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      int firstOfVertex = count;
      for (int index = 0; index < byLower.size(vertex); index++) {
        int half = byLower.member(vertex, index);
        int upper = Math.max(corners[half], corners[CleanMesh.next(half)]);
        if (edgeTo[upper] < firstOfVertex) {
          edgeTo[upper] = count++;
        }
        edgeOf[half] = edgeTo[upper];
      }
    }
    return Buckets.of(edgeOf, count);
  }

  /** The half-edges that are alone on their edge. */
  static int[] open(int[] corners, int vertexCount) {
    Buckets edges = of(corners, vertexCount);
    return IntStream.range(0, edges.count())
        .filter(edge -> edges.size(edge) == 1)
        .map(edge -> edges.member(edge, 0))
        .toArray();
  }

  /** How many edges have a number of triangles that no closed shells could give. */
  static long odd(int[] corners, int vertexCount) {
    Buckets edges = of(corners, vertexCount);
    return IntStream.range(0, edges.count()).filter(edge -> edges.size(edge) % 2 == 1).count();
  }
}
