package io.scenelog.geometry.kernel;

/** OCCT's mesher. It leaves triangles on the shape, so give it a copy that is used for no more. */
public final class Meshing {
  /**
   * Faces meshed one by one, on shared vertices. Faces and edges are in their order in the shape.
   *
   * @param nodeVertices the vertex of each node; a node is a vertex as one face sees it
   * @param normals of the nodes
   * @param triangles of nodes
   * @param seams for each edge, 1 if it has the same face on both sides
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Stitched(
      double[] positions,
      int[] nodeVertices,
      float[] normals,
      int[] triangles,
      int[] faceStarts,
      int[] edgeStarts,
      int[] edgeVertices,
      int[] seams) {}

  private Meshing() {}

  /** The diagonal of a box that is quick to find, and may be too large. */
  public static double roughSize(Brep shape) {
    return looseDiagonal(shape.handle());
  }

  /** With {@code solidsOnly}, the faces that lie loose beside the solids get no triangles. */
  public static Stitched mesh(Brep shape, double tolerance, double degrees, boolean solidsOnly) {
    var packet =
        new Packet(triangulate(shape.handle(), tolerance, Math.toRadians(degrees), solidsOnly));
    return new Stitched(
        packet.nextDoubleArray(),
        packet.nextIntArray(),
        packet.nextFloatArray(),
        packet.nextIntArray(),
        packet.nextIntArray(),
        packet.nextIntArray(),
        packet.nextIntArray(),
        packet.nextIntArray());
  }

  private static native double looseDiagonal(long shape);

  private static native byte[] triangulate(
      long shape, double tolerance, double radians, boolean solidsOnly);
}
