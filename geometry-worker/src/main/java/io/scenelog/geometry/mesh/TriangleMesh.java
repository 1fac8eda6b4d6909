package io.scenelog.geometry.mesh;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;

/**
 * Triangles on shared vertices, counter-clockwise from outside. The arrays are never changed. A
 * mesh from a file keeps the file's triangles in order, collapsed ones too.
 *
 * @param positions x, y and z of each vertex
 * @param triangles three vertices each
 */
@SuppressWarnings("ArrayRecordComponent") // Meshes are compared by the hash of their bytes.
public record TriangleMesh(double[] positions, int[] triangles) {
  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return triangles.length / 3;
  }

  public Vec3 vertex(int vertex) {
    return Vec3.at(positions, 3 * vertex);
  }

  /** Corner 0, 1 or 2 of a triangle. */
  public Vec3 corner(int triangle, int corner) {
    return vertex(triangles[3 * triangle + corner]);
  }

  /** The triangle's normal, as long as its area is large. */
  public Vec3 areaVector(int triangle) {
    Vec3 a = corner(triangle, 0);
    return corner(triangle, 1).minus(a).cross(corner(triangle, 2).minus(a)).times(0.5);
  }

  /** Whether two of the triangle's corners are one vertex. */
  public boolean collapsed(int triangle) {
    int a = triangles[3 * triangle];
    int b = triangles[3 * triangle + 1];
    int c = triangles[3 * triangle + 2];
    return a == b || b == c || c == a;
  }

  public Bounds bounds() {
    double[] min = Arrays.copyOf(positions, 3);
    double[] max = min.clone();
    for (int at = 0; at < positions.length; at += 3) {
      for (int axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis], positions[at + axis]);
        max[axis] = Math.max(max[axis], positions[at + axis]);
      }
    }
    return new Bounds(Vec3.at(min, 0), Vec3.at(max, 0));
  }

  /** A copy under axes that may also scale, shear or mirror. What faced outward still does. */
  public TriangleMesh transformed(Placement by) {
    double[] rows = by.rows();
    if (Arrays.equals(rows, Placement.IDENTITY.rows())) {
      return this;
    }
    double[] moved = new double[positions.length];
    for (int at = 0; at < moved.length; at += 3) {
      for (int axis = 0; axis < 3; axis++) {
        int row = 4 * axis;
        moved[at + axis] =
            rows[row] * positions[at]
                + rows[row + 1] * positions[at + 1]
                + rows[row + 2] * positions[at + 2]
                + rows[row + 3];
      }
    }
    var mesh = new TriangleMesh(moved, triangles);
    return by.x().cross(by.y()).dot(by.z()) < 0 ? mesh.flipped() : mesh;
  }

  /** The same triangles, facing the other way. */
  public TriangleMesh flipped() {
    int[] turned = triangles.clone();
    for (int at = 0; at < turned.length; at += 3) {
      turned[at + 1] = triangles[at + 2];
      turned[at + 2] = triangles[at + 1];
    }
    return new TriangleMesh(positions, turned);
  }
}
