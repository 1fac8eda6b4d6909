package io.scenelog.geometry.exchange;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Small files written by hand, mostly of one tetrahedron with sides of 1, 2 and 3 and a volume of
 * 1.
 */
final class SampleFiles {
  static final String POINTS = "0 0 0\n1 0 0\n0 2 0\n0 0 3\n";
  static final int[] CORNERS = {0, 2, 1, 0, 1, 3, 1, 2, 3, 0, 3, 2};

  static final String OBJ =
      POINTS.replaceAll("(?m)^(?=.)", "v ") + "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n";

  static final String THREE_MF_MESH =
      "<mesh><vertices>"
          + POINTS.replaceAll("(\\d) (\\d) (\\d)", "<vertex x='$1' y='$2' z='$3'/>")
          + "</vertices><triangles>"
          + triangles("<triangle v1='%s' v2='%s' v3='%s'/>", Integer::toString)
          + "</triangles></mesh>";

  private SampleFiles() {}

  static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static String point(int vertex) {
    return POINTS.lines().toList().get(vertex);
  }

  static String triangles(String pattern, IntFunction<String> corner) {
    return IntStream.range(0, 4)
        .mapToObj(
            t ->
                pattern.formatted(
                    corner.apply(CORNERS[3 * t]),
                    corner.apply(CORNERS[3 * t + 1]),
                    corner.apply(CORNERS[3 * t + 2])))
        .collect(Collectors.joining());
  }

  static String stl(String name) {
    return "solid "
        + name
        + "\n"
        + triangles(
            "facet normal 0 0 0\n outer loop\n  vertex %s\n  vertex %s\n  vertex %s\n endloop\nendfacet\n",
            SampleFiles::point)
        + "endsolid "
        + name
        + "\n";
  }

  /** Each triangle has vertices of its own. */
  static String ply() {
    return "ply\nformat ascii 1.0\nelement vertex 12\nproperty float x\nproperty float y\nproperty float z\nelement face 4\nproperty list uchar int vertex_indices\nend_header\n"
        + triangles("%s\n%s\n%s\n", SampleFiles::point)
        + "3 0 1 2\n3 3 4 5\n3 6 7 8\n3 9 10 11\n";
  }

  /**
   * A file whose mesh 0 is the tetrahedron, in material 0. Accessor 1 is the times 0 and 2, and
   * accessor 2 turns from nothing to a quarter about Y.
   */
  static String gltf(String more) {
    ByteBuffer data = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN);
    (triangles("%s %s %s ", SampleFiles::point) + "0 2 0 0 0 1 0 0.70710678 0 0.70710678")
        .lines()
        .flatMap(line -> Arrays.stream(line.split(" ", -1)))
        .forEach(number -> data.putFloat(Float.parseFloat(number)));
    return """
        {"asset": {"version": "2.0"}, MORE,
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
         "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.214041, 0, 1, 1], "metallicFactor": 0}}],
         "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"},
           {"bufferView": 0, "byteOffset": 144, "componentType": 5126, "count": 2, "type": "SCALAR"},
           {"bufferView": 0, "byteOffset": 152, "componentType": 5126, "count": 2, "type": "VEC4"}],
         "bufferViews": [{"buffer": 0, "byteLength": 184}],
         "buffers": [{"byteLength": 184, "uri": "data:application/octet-stream;base64,DATA"}]}
        """
        .replace("DATA", Base64.getEncoder().encodeToString(data.array()))
        .replace("MORE", more);
  }

  static byte[] threeMf(String model) {
    return zip(Map.of("3D/3dmodel.model", model));
  }

  static byte[] zip(Map<String, String> entries) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(utf8(entry.getValue()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
