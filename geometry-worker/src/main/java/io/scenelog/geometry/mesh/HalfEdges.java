package io.scenelog.geometry.mesh;

import java.util.Arrays;

/**
 * Which triangles are neighbours. Half-edge {@code 3 t + i} runs from corner i of triangle t to the
 * next corner, so it has the index of its first vertex in {@link TriangleMesh#triangles}.
 */
public final class HalfEdges {
  /** The twin of a half-edge that has its edge to itself. */
  public static final int BORDER = -1;

  /** The twin where more than two triangles meet, or two that face opposite ways. */
  public static final int TANGLED = -2;

  /** The twin of the half-edges of a collapsed triangle, which is nobody's neighbour. */
  public static final int COLLAPSED = -3;

  private final int[] corners;
  private final int[] twins;
  private int edges;
  private int openEdges;

  public HalfEdges(TriangleMesh mesh) {
    corners = mesh.triangles();
    twins = new int[corners.length];
    int[] starts = new int[mesh.vertexCount() + 1];
    for (int half = 0; half < corners.length; half++) {
      starts[Math.min(from(half), to(half))]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    // Grouped by the lower vertex; each entry is the higher vertex, and then the half-edge.
    long[] sorted = new long[corners.length];
    for (int half = 0; half < corners.length; half++) {
      long key = mesh.collapsed(half / 3) ? -1 : Math.max(from(half), to(half));
      sorted[--starts[Math.min(from(half), to(half))]] = key << 32 | half;
    }
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      pairUp(sorted, starts[vertex], starts[vertex + 1]);
    }
  }

  public static int next(int half) {
    return half % 3 == 2 ? half - 2 : half + 1;
  }

  public int from(int half) {
    return corners[half];
  }

  public int to(int half) {
    return corners[next(half)];
  }

  /** The neighbour's half-edge that runs the other way, or one of the negative constants. */
  public int twin(int half) {
    return twins[half];
  }

  public int edgeCount() {
    return edges;
  }

  /** Whether it encloses a volume: each edge is run along as often one way as the other. */
  public boolean closed() {
    return edges > 0 && openEdges == 0;
  }

  private void pairUp(long[] sorted, int start, int end) {
    Arrays.sort(sorted, start, end);
    int first = start;
    for (int at = start + 1; at <= end; at++) {
      if (at == end || sorted[at] >> 32 != sorted[first] >> 32) {
        join(sorted, first, at);
        first = at;
      }
    }
  }

  /** These entries are all the half-edges of one edge. */
  private void join(long[] sorted, int start, int end) {
    boolean collapsed = sorted[start] < 0;
    int balance = 0;
    for (int at = start; at < end; at++) {
      int half = (int) sorted[at];
      balance += from(half) < to(half) ? 1 : -1;
      twins[half] = collapsed ? COLLAPSED : end - start == 1 ? BORDER : TANGLED;
    }
    if (collapsed) {
      return;
    }
    edges++;
    if (balance != 0) {
      openEdges++;
    } else if (end - start == 2) {
      twins[(int) sorted[start]] = (int) sorted[start + 1];
      twins[(int) sorted[start + 1]] = (int) sorted[start];
    }
  }
}
