package io.scenelog.geometry.mesh;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.util.Arrays;

/** Collects triangles, and makes one vertex of all corners that lie at exactly one point. */
public final class MeshBuilder {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private double[] positions;
  private int[] triangles;
  private int vertices;
  private int corners;

  /** Open addressing, at most half full. A slot holds a vertex plus one, or zero. */
  private int[] slots;

  public MeshBuilder() {
    this(0);
  }

  public MeshBuilder(int expectedTriangles) {
    // A closed mesh has about half as many vertices as triangles.
    int expectedVertices = expectedTriangles / 2 + 16;
    positions = new double[3 * expectedVertices];
    triangles = new int[3 * Math.max(expectedTriangles, 16)];
    slots = new int[Integer.highestOneBit(4 * expectedVertices - 1)];
  }

  /** A copy in which no two vertices lie at one point, and none is unused. */
  public static TriangleMesh welded(TriangleMesh mesh) {
    var builder = new MeshBuilder(mesh.triangleCount());
    builder.add(mesh);
    return builder.build();
  }

  public void add(TriangleMesh mesh) {
    for (int vertex : mesh.triangles()) {
      corner(mesh.positions(), vertex);
    }
  }

  /** Adds a corner at a vertex of a flat array. */
  public void corner(double[] points, int vertex) {
    corner(points[3 * vertex], points[3 * vertex + 1], points[3 * vertex + 2]);
  }

  /** Adds a corner. Every three make a triangle. */
  public void corner(double x, double y, double z) {
    if (corners == triangles.length) {
      if (triangleCount() >= Limits.TRIANGLES) {
        throw tooManyTriangles();
      }
      triangles = Arrays.copyOf(triangles, Math.min(2 * corners, 3 * Limits.TRIANGLES));
    }
    // Adding zero makes a negative zero hash like zero.
    triangles[corners++] = vertexAt(x + 0.0, y + 0.0, z + 0.0);
  }

  public int triangleCount() {
    return corners / 3;
  }

  public TriangleMesh build() {
    return new TriangleMesh(
        Arrays.copyOf(positions, 3 * vertices),
        corners == triangles.length ? triangles : Arrays.copyOf(triangles, corners));
  }

  public static Refusal tooManyTriangles() {
    return new Refusal(
        ErrorCode.TOO_LARGE,
        "A mesh may have %d triangles, and this one has more. Make it coarser, or split it.",
        Limits.TRIANGLES);
  }

  private int vertexAt(double x, double y, double z) {
    int slot = slotOf(x, y, z);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    if (3 * vertices == positions.length) {
      positions = Arrays.copyOf(positions, 2 * positions.length);
    }
    positions[3 * vertices] = x;
    positions[3 * vertices + 1] = y;
    positions[3 * vertices + 2] = z;
    slots[slot] = ++vertices;
    if (2 * vertices > slots.length) {
      rehash();
    }
    return vertices - 1;
  }

  /** The slot that holds this point, or the free one where it belongs. */
  private int slotOf(double x, double y, double z) {
    int mask = slots.length - 1;
    int slot = (int) (mix(mix(mix(0, x), y), z) >>> 32) & mask;
    while (slots[slot] != 0) {
      int at = 3 * (slots[slot] - 1);
      if (positions[at] == x && positions[at + 1] == y && positions[at + 2] == z) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void rehash() {
    slots = new int[2 * slots.length];
    for (int vertex = 0; vertex < vertices; vertex++) {
      slots[slotOf(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2])] =
          vertex + 1;
    }
  }

  /** Round numbers differ only in their highest bits, so those are folded down first. */
  static long mix(long hash, double value) {
    long bits = hash ^ Double.doubleToRawLongBits(value);
    return (bits ^ bits >>> 32) * GOLDEN;
  }
}
