package io.scenelog.geometry.display;

import io.scenelog.contracts.display.BuildDisplayMesh;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.tessellation.Polylines;
import io.scenelog.geometry.tessellation.Shading;
import io.scenelog.geometry.tessellation.Tessellation;
import io.scenelog.journal.blob.Blobs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** Lays a tessellation out as {@link BuildDisplayMesh} describes. */
public final class DisplayMeshes {
  private static final int MAGIC = 'S' | 'L' << 8 | 'D' << 16 | '1' << 24;
  private static final int HEADER_BYTES = 48;

  /** A shape this many of its diagonals from its origin would lose detail in float32. */
  private static final double FAR_OUT = 100;

  private DisplayMeshes() {}

  public static BuildDisplayMesh.Result build(BuildDisplayMesh job, Workbench bench) {
    Tessellation tessellation = bench.tessellator().of(bench.load(job.shape()));
    byte[] bytes = bytes(tessellation, job.shape().kind() != BodyKind.MESH);
    return new BuildDisplayMesh.Result(
        bench.blobs().put(bytes, Blobs.Keep.CACHED),
        bytes.length,
        tessellation.mesh().triangleCount());
  }

  private static byte[] bytes(Tessellation tessellation, boolean brep) {
    TriangleMesh mesh = tessellation.mesh();
    Shading shading = tessellation.shading();
    int[] edgeStarts = edgeStarts(tessellation.edges());
    int[] segments = segments(tessellation);
    int faces = brep ? tessellation.faceCount() : 0;
    int edges = brep ? tessellation.edges().count() : 0;
    int words =
        6 * shading.nodeCount() + shading.triangles().length + segments.length + faces + edges + 2;
    ByteBuffer out =
        ByteBuffer.allocate(HEADER_BYTES + Math.multiplyExact(Integer.BYTES, words))
            .order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(MAGIC)
        .putInt(shading.nodeCount())
        .putInt(mesh.triangleCount())
        .putInt(faces)
        .putInt(segments.length / 2)
        .putInt(edges);
    Bounds bounds = mesh.bounds();
    Vec3 origin =
        bounds.center().length() > FAR_OUT * bounds.diagonal() ? bounds.center() : Vec3.ZERO;
    out.putDouble(origin.x()).putDouble(origin.y()).putDouble(origin.z());
    for (int vertex : shading.vertices()) {
      Vec3 point = mesh.vertex(vertex).minus(origin);
      out.putFloat((float) point.x()).putFloat((float) point.y()).putFloat((float) point.z());
    }
    out.asFloatBuffer().put(shading.normals());
    out.position(out.position() + Float.BYTES * shading.normals().length);
    out.asIntBuffer()
        .put(shading.triangles())
        .put(segments)
        .put(IntStream.rangeClosed(0, faces).map(tessellation::firstTriangle).toArray())
        .put(edgeStarts, 0, edges + 1);
    return out.array();
  }

  private static int[] edgeStarts(Polylines edges) {
    int[] starts = new int[edges.count() + 1];
    for (int edge = 0; edge < edges.count(); edge++) {
      starts[edge + 1] = starts[edge] + segmentCount(edges, edge);
    }
    return starts;
  }

  private static int[] segments(Tessellation tessellation) {
    int[] nodeAt = new int[tessellation.mesh().vertexCount()];
    int[] vertices = tessellation.shading().vertices();
    for (int node = 0; node < vertices.length; node++) {
      nodeAt[vertices[node]] = node;
    }
    Polylines edges = tessellation.edges();
    IntStream.Builder segments = IntStream.builder();
    for (int edge = 0; edge < edges.count(); edge++) {
      for (int segment = 0; segment < segmentCount(edges, edge); segment++) {
        int at = edges.starts()[edge] + segment;
        segments.add(nodeAt[edges.vertices()[at]]).add(nodeAt[edges.vertices()[at + 1]]);
      }
    }
    return segments.build().toArray();
  }

  private static int segmentCount(Polylines edges, int edge) {
    return edges.seams().get(edge)
        ? 0
        : Math.max(0, edges.starts()[edge + 1] - edges.starts()[edge] - 1);
  }
}
