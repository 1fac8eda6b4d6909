package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files in a workspace that are past a limit, and cheap to make. Each method gives the name. */
record Oversized(Path workspace) {
  String text(String name, String content) throws IOException {
    Files.writeString(workspace.resolve(name), content);
    return name;
  }

  /** Starts with that text, and takes no room for the zeros after it. */
  String sparse(String name, String start, long bytes) throws IOException {
    try (var file = new RandomAccessFile(workspace.resolve(text(name, start)).toFile(), "rw")) {
      file.setLength(bytes);
    }
    return name;
  }

  /** Each object holds the one before it so many times. */
  String nestedThreeMf(int levels, int copies) throws IOException {
    var model =
        new StringBuilder(
            "<model><object id='0'><vertex x='0' y='0' z='0'/><vertex x='1' y='0' z='0'/><vertex x='0' y='1' z='0'/><triangle v1='0' v2='1' v3='2'/></object>");
    for (int level = 1; level <= levels; level++) {
      model.append(
          "<object id='%d' name='a'>%s</object>"
              .formatted(level, "<component objectid='%d'/>".formatted(level - 1).repeat(copies)));
    }
    try (var zip = new ZipOutputStream(Files.newOutputStream(workspace.resolve("a.3mf")))) {
      zip.putNextEntry(new ZipEntry("3D/3dmodel.model"));
      zip.write((model + "<item objectid='" + levels + "'/></model>").getBytes(UTF_8));
    }
    return "a.3mf";
  }

  String threeMfClaiming(int unpackedBytes) throws IOException {
    Path file = workspace.resolve(nestedThreeMf(0, 0));
    byte[] zip = Files.readAllBytes(file);
    int claim =
        new String(zip, java.nio.charset.StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2") + 24;
    Files.write(
        file,
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(claim, unpackedBytes).array());
    return "a.3mf";
  }

  /** A strip takes one byte for each triangle. */
  String gltfOfTriangles(int count) throws IOException {
    return text(
        "a.gltf",
        """
        {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "mode": 5}]}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 1, "type": "VEC3"},
                       {"bufferView": 0, "componentType": 5121, "count": %1$d, "type": "SCALAR"}],
         "bufferViews": [{"buffer": 0, "byteLength": %1$d}], "buffers": [{"uri": "%2$s"}]}
        """
            .formatted(count + 2, sparse("a.bin", "", count + 2)));
  }

  String gltfOfDepth(int levels) throws IOException {
    String nodes =
        IntStream.rangeClosed(1, levels)
            .mapToObj(child -> "{\"children\": [" + child + "]},")
            .collect(Collectors.joining());
    return text("a.gltf", "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [" + nodes + "{}]}");
  }

  String pdfClaiming(int pages) throws IOException {
    return text(
        "a.pdf",
        """
        %%PDF-1.4
        1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
        2 0 obj<</Type/Pages/Kids[%s]/Count %d>>endobj
        3 0 obj<</Type/Page/Parent 2 0 R>>endobj
        trailer<</Root 1 0 R>>
        """
            .formatted("3 0 R ".repeat(pages), pages));
  }
}
