package io.scenelog.geometry.gltf;

import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.meshfile.Faceting;
import io.scenelog.geometry.tessellation.Shading;
import io.scenelog.geometry.tessellation.Tessellation;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Writes products as meshes, with a primitive for each colour. A shape's triangles are written
 * once.
 */
final class MeshWriter {
  private record Painting(Shape shape, List<FaceColors.Patch> faces) {}

  private record Look(Painting painting, Rgba color, Product.Finish finish) {}

  /** The triangles of one patch, or without a colour those that take the product's. */
  private record Piece(Optional<Rgba> color, Map<String, Integer> attributes, int indices) {}

  private final Faceting faceting;
  private final BufferWriter buffer;
  private final Map<Painting, List<Piece>> pieces = new HashMap<>();
  private final Map<Look, Integer> numbers = new HashMap<>();
  private final IdentityHashMap<Product, Integer> written = new IdentityHashMap<>();
  private final Map<Gltf.Material, Integer> materials = new LinkedHashMap<>();
  private final List<Gltf.Mesh> meshes = new ArrayList<>();

  MeshWriter(Faceting faceting, BufferWriter buffer) {
    this.faceting = faceting;
    this.buffer = buffer;
  }

  int meshOf(Product product) {
    return written.computeIfAbsent(
        product,
        _ ->
            numbers.computeIfAbsent(
                new Look(
                    new Painting(product.requireShape().shape(), product.faces()),
                    Objects.requireNonNullElse(product.color(), Appearance.DEFAULT.color()),
                    product.finish()),
                look -> write(product, look)));
  }

  List<Gltf.Mesh> meshes() {
    return meshes;
  }

  List<Gltf.Material> materials() {
    return List.copyOf(materials.keySet());
  }

  private int write(Product product, Look look) {
    meshes.add(
        new Gltf.Mesh(
            product.name(),
            pieces.computeIfAbsent(look.painting(), _ -> cut(product)).stream()
                .map(
                    piece ->
                        new Gltf.Primitive(
                            piece.attributes(),
                            piece.indices(),
                            material(piece.color().orElse(look.color()), look),
                            null,
                            List.of()))
                .toList()));
    return meshes.size() - 1;
  }

  private int material(Rgba color, Look look) {
    var surface =
        new Gltf.Surface(
            Conventions.colorOut(color), look.finish().metallic(), look.finish().roughness(), null);
    var material =
        new Gltf.Material(
            surface,
            color.alpha() < 1 ? "BLEND" : "",
            look.painting().shape().kind() != BodyKind.SOLID);
    return materials.computeIfAbsent(material, _ -> materials.size());
  }

  private List<Piece> cut(Product product) {
    Tessellation tessellation = faceting.of(product);
    var plain = new BitSet();
    plain.set(0, tessellation.faceCount());
    product.faces().forEach(patch -> patch.faces().forEach(plain::clear));
    int[] renumbered = new int[tessellation.shading().nodeCount()];
    var cut = new ArrayList<Piece>();
    piece(tessellation, plain.stream(), Optional.empty(), renumbered).ifPresent(cut::add);
    for (FaceColors.Patch patch : product.faces()) {
      piece(
              tessellation,
              patch.faces().stream().mapToInt(Integer::intValue),
              Optional.of(patch.color()),
              renumbered)
          .ifPresent(cut::add);
    }
    return cut;
  }

  /**
   * @param renumbered scratch space that is all zero before and after: a node's number in the
   *     piece, plus one
   */
  private Optional<Piece> piece(
      Tessellation tessellation, IntStream faces, Optional<Rgba> color, int[] renumbered) {
    int[] corners = cornersOf(tessellation, faces.toArray());
    int[] nodes = new int[Math.min(corners.length, renumbered.length)];
    int count = 0;
    for (int at = 0; at < corners.length; at++) {
      if (renumbered[corners[at]] == 0) {
        nodes[count++] = corners[at];
        renumbered[corners[at]] = count;
      }
      corners[at] = renumbered[corners[at]] - 1;
    }
    Arrays.stream(nodes, 0, count).forEach(node -> renumbered[node] = 0);
    return count == 0
        ? Optional.empty()
        : Optional.of(
            new Piece(
                color,
                attributes(tessellation, Arrays.copyOf(nodes, count)),
                buffer.indices(corners)));
  }

  private static int[] cornersOf(Tessellation tessellation, int[] faces) {
    IntUnaryOperator size =
        face -> 3 * (tessellation.firstTriangle(face + 1) - tessellation.firstTriangle(face));
    var corners = IntBuffer.allocate(Arrays.stream(faces).map(size).sum());
    int[] all = tessellation.shading().triangles();
    for (int face : faces) {
      corners.put(all, 3 * tessellation.firstTriangle(face), size.applyAsInt(face));
    }
    return corners.array();
  }

  private Map<String, Integer> attributes(Tessellation tessellation, int[] nodes) {
    Shading shading = tessellation.shading();
    float[] positions = new float[3 * nodes.length];
    float[] normals = new float[3 * nodes.length];
    for (int at = 0; at < nodes.length; at++) {
      put(
          positions,
          at,
          Conventions.pointOut(tessellation.mesh().vertex(shading.vertices()[nodes[at]])));
      int from = 3 * nodes[at];
      put(
          normals,
          at,
          Conventions.directionOut(
              new Vec3(
                  shading.normals()[from],
                  shading.normals()[from + 1],
                  shading.normals()[from + 2])));
    }
    return Map.of("POSITION", buffer.vertexData(positions), "NORMAL", buffer.vertexData(normals));
  }

  private static void put(float[] vectors, int at, Vec3 v) {
    vectors[3 * at] = (float) v.x();
    vectors[3 * at + 1] = (float) v.y();
    vectors[3 * at + 2] = (float) v.z();
  }
}
