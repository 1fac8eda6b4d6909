package io.scenelog.geometry.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.MeshPart;
import io.scenelog.geometry.assembly.Points;
import io.scenelog.geometry.assembly.Product;
import io.scenelog.geometry.assembly.Warnings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes one product of a mesh's primitives, in the scene's units and axes. */
final class MeshReader {
  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;
  private static final int FAN = 6;
  private static final Gltf.Surface PLAIN = new Gltf.Surface(List.of(), null, null, null);

  private final GltfFile file;
  private final @Nullable Skinning skinning;
  private final MeshPart part = new MeshPart();

  /** Primitives in a row often share their vertices. */
  private Map<String, Integer> lastAttributes = Map.of();

  private Points points = new Points();
  private Product.Finish finish = Product.Finish.USUAL;
  private int largestPrimitive;

  private MeshReader(GltfFile file, @Nullable Skinning skinning) {
    this.file = file;
    this.skinning = skinning;
  }

  static Product read(GltfFile file, int index, @Nullable Skinning skinning, Warnings warnings) {
    Gltf.Mesh mesh = file.at(file.json().meshes(), index, "mesh");
    var reader = new MeshReader(file, skinning);
    for (Gltf.Primitive primitive : mesh.primitives()) {
      int mode = Objects.requireNonNullElse(primitive.mode(), TRIANGLES);
      Integer positions = primitive.attributes().get("POSITION");
      if (mode < TRIANGLES || mode > FAN || positions == null) {
        warnings.add("Points and lines were left out.");
      } else {
        reader.add(primitive, positions, mode);
      }
      if (!primitive.targets().isEmpty()) {
        warnings.add("Morph targets were left out, so meshes keep their base shape.");
      }
    }
    return reader.part.product(mesh.name(), warnings).finished(reader.finish);
  }

  private void add(Gltf.Primitive primitive, int positions, int mode) {
    Gltf.Material material =
        primitive.material() == null
            ? null
            : file.at(file.json().materials(), primitive.material(), "material");
    Gltf.Surface surface =
        material == null
            ? PLAIN
            : Objects.requireNonNullElse(material.pbrMetallicRoughness(), PLAIN);
    double[] factor = file.numbers(surface.baseColorFactor(), 1, 1, 1, 1);
    boolean blends = material != null && material.alphaMode().equals("BLEND");
    factor[3] = blends ? factor[3] : 1;
    Integer colors = primitive.attributes().get("COLOR_0");
    if (colors != null || !primitive.attributes().equals(lastAttributes)) {
      points =
          points(
              primitive,
              positions,
              colors == null ? List.of() : vertexColors(colors, factor, blends));
      lastAttributes = primitive.attributes();
    }
    int[] corners =
        primitive.indices() == null
            ? IntStream.range(0, points.count()).toArray()
            : Arrays.stream(file.read(primitive.indices(), 1))
                .mapToInt(vertex -> file.index(vertex, points.count(), "vertex"))
                .toArray();
    addTriangles(
        corners, mode, material == null || colors != null ? null : Conventions.colorIn(factor));
    if (corners.length > largestPrimitive) {
      largestPrimitive = corners.length;
      finish = finish(surface);
    }
  }

  private Points points(Gltf.Primitive primitive, int accessor, List<Rgba> colors) {
    double[] positions = file.read(accessor, 3);
    if (skinning != null) {
      skinning.pose(positions, primitive.attributes());
    }
    var read = new Points();
    for (int vertex = 0; vertex < positions.length / 3; vertex++) {
      Vec3 point = Conventions.INWARD.point(Vec3.at(positions, 3 * vertex));
      read.add(point.x(), point.y(), point.z(), vertex < colors.size() ? colors.get(vertex) : null);
    }
    return read;
  }

  private List<Rgba> vertexColors(int accessor, double[] factor, boolean blends) {
    int width = file.width(accessor) == 3 ? 3 : 4;
    double[] values = file.read(accessor, width);
    var colors = new ArrayList<Rgba>();
    for (int at = 0; at < values.length; at += width) {
      double[] linear = factor.clone();
      for (int channel = 0; channel < (blends ? width : 3); channel++) {
        linear[channel] *= values[at + channel];
      }
      colors.add(Conventions.colorIn(linear));
    }
    return colors;
  }

  private void addTriangles(int[] corners, int mode, @Nullable Rgba color) {
    for (int last = 2; last < corners.length; last += mode == TRIANGLES ? 3 : 1) {
      // Every other triangle of a strip runs the other way round.
      int swap = mode == STRIP ? last % 2 : 0;
      part.triangle(
          points,
          corners[mode == FAN ? 0 : last - 2 + swap],
          corners[last - 1 - swap],
          corners[last],
          color);
    }
  }

  /** Factors that only scale a texture, which is left out, would make every part rough metal. */
  private Product.Finish finish(Gltf.Surface surface) {
    JsonNode texture = surface.metallicRoughnessTexture();
    if (surface.equals(PLAIN) || (texture != null && texture.isObject())) {
      return Product.Finish.USUAL;
    }
    return new Product.Finish(
        file.factor(surface.roughnessFactor()), file.factor(surface.metallicFactor()));
  }
}
