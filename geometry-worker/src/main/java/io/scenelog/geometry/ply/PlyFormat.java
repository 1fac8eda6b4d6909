package io.scenelog.geometry.ply;

import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Colors;
import io.scenelog.geometry.assembly.Format;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.meshfile.PaintedMesh;
import io.scenelog.geometry.source.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads text and binary PLY, and writes binary. A file is one part. */
public final class PlyFormat implements Format {
  private static final String COLOR_PROPERTIES =
      """
      property uchar red
      property uchar green
      property uchar blue
      property uchar alpha
      """;

  private static final int FACE_BYTES = 13;

  @Override
  public List<Product.Component> read(ReadParts job, Workbench bench, Warnings warnings) {
    try (var source = new Source(job.input().file(), bench.blobs())) {
      return List.of(new PlyReader(source, warnings).part().inPlace());
    }
  }

  @Override
  public byte[] write(Product top, WriteParts job, Workbench bench, Warnings warnings) {
    Faceting faceting = Faceting.toMake(top, job, bench, warnings);
    boolean colored = faceting.instances().stream().anyMatch(it -> it.product().isColored());
    List<PaintedMesh> parts =
        faceting.instances().stream().map(it -> PaintedMesh.of(it, faceting)).toList();
    int vertices = parts.stream().mapToInt(part -> part.mesh().vertexCount()).sum();
    int faces = parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum();
    byte[] header = header(vertices, faces, colored);
    ByteBuffer out =
        ByteBuffer.allocate(header.length + (colored ? 16 : 12) * vertices + FACE_BYTES * faces)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(header);
    parts.forEach(part -> putVertices(out, part, colored));
    int first = 0;
    for (PaintedMesh part : parts) {
      int[] corners = part.mesh().triangles();
      for (int at = 0; at < corners.length; at += 3) {
        out.put((byte) 3)
            .putInt(first + corners[at])
            .putInt(first + corners[at + 1])
            .putInt(first + corners[at + 2]);
      }
      first += part.mesh().vertexCount();
    }
    return out.array();
  }

  private static byte[] header(int vertices, int faces, boolean colored) {
    return """
      ply
      format binary_little_endian 1.0
      comment Scenelog, in millimetres with Z up
      element vertex %s
      property float x
      property float y
      property float z
      %selement face %s
      property list uchar int vertex_indices
      end_header
      """
        .formatted(vertices, colored ? COLOR_PROPERTIES : "", faces)
        .getBytes(StandardCharsets.US_ASCII);
  }

  private static void putVertices(ByteBuffer out, PaintedMesh part, boolean colored) {
    for (int vertex = 0; vertex < part.mesh().vertexCount(); vertex++) {
      Vec3 point = part.mesh().vertex(vertex);
      out.putFloat((float) point.x()).putFloat((float) point.y()).putFloat((float) point.z());
      if (colored) {
        out.put(Colors.bytes(part.colors().get(vertex)));
      }
    }
  }
}
