package io.scenelog.geometry.tessellation;

/**
 * A mesh cut along its sharp edges. A node is a vertex as seen from one side, with one normal.
 *
 * @param vertices the mesh's vertex for each node
 * @param normals x, y and z for each node, of unit length
 * @param triangles the mesh's triangles in the same order, as three nodes each
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Shading(int[] vertices, float[] normals, int[] triangles) {
  public int nodeCount() {
    return vertices.length;
  }
}
