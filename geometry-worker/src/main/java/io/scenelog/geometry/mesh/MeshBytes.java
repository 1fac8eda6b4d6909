package io.scenelog.geometry.mesh;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The blob of a mesh body, little-endian: the letters SLM1; as int32 the counts of vertices and
 * triangles, and the bytes in a coordinate; the positions; the triangles as int32. Coordinates are
 * float32 if that loses nothing, and otherwise float64.
 */
public final class MeshBytes {
  private static final int MAGIC = 'S' | 'L' << 8 | 'M' << 16 | '1' << 24;
  private static final int HEADER_BYTES = 16;

  private MeshBytes() {}

  public static byte[] write(TriangleMesh mesh) {
    double[] positions = mesh.positions();
    int width =
        Arrays.stream(positions).allMatch(value -> (float) value == value)
            ? Float.BYTES
            : Double.BYTES;
    ByteBuffer out =
        ByteBuffer.allocate(
                HEADER_BYTES + width * positions.length + Integer.BYTES * mesh.triangles().length)
            .order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(MAGIC).putInt(mesh.vertexCount()).putInt(mesh.triangleCount()).putInt(width);
    for (double value : positions) {
      if (width == Float.BYTES) {
        out.putFloat((float) value);
      } else {
        out.putDouble(value);
      }
    }
    out.asIntBuffer().put(mesh.triangles());
    return out.array();
  }

  public static TriangleMesh read(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < HEADER_BYTES || in.getInt() != MAGIC) {
      throw new Refusal(
          ErrorCode.UNAVAILABLE,
          "This worker does not know the format of a stored mesh, so nothing changed. Upgrade the workers.");
    }
    int vertices = in.getInt();
    int triangleCount = in.getInt();
    boolean narrow = in.getInt() == Float.BYTES;
    requireSound(
        vertices >= 0
            && triangleCount >= 0
            && in.remaining()
                == 3L * vertices * (narrow ? Float.BYTES : Double.BYTES)
                    + 3L * triangleCount * Integer.BYTES);
    double[] positions = new double[3 * vertices];
    int[] triangles = new int[3 * triangleCount];
    for (int at = 0; at < positions.length; at++) {
      positions[at] = narrow ? in.getFloat() : in.getDouble();
    }
    in.asIntBuffer().get(triangles);
    for (int vertex : triangles) {
      requireSound(vertex >= 0 && vertex < vertices);
    }
    return new TriangleMesh(positions, triangles);
  }

  private static void requireSound(boolean sound) {
    if (!sound) {
      throw new Refusal(
          ErrorCode.UNREADABLE_FILE,
          "A stored mesh is damaged. Run 'scenelog verify', and restore it from a backup.");
    }
  }
}
