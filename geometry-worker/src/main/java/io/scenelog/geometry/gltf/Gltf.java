package io.scenelog.geometry.gltf;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.scenelog.contracts.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON of a glTF file, as far as Scenelog uses it. A missing list, map or text is empty. */
record Gltf(
    @Nullable Asset asset,
    List<String> extensionsRequired,
    @Nullable Integer scene,
    List<Scene> scenes,
    List<Node> nodes,
    List<Mesh> meshes,
    List<Material> materials,
    List<Skin> skins,
    List<Animation> animations,
    List<Accessor> accessors,
    List<BufferView> bufferViews,
    List<Buffer> buffers,
    List<JsonNode> textures) {
  static final JsonMapper MAPPER = mapper();

  record Asset(String version, String generator) {}

  record Scene(String name, List<Integer> nodes) {}

  record Node(
      String name,
      List<Integer> children,
      @Nullable Integer mesh,
      @Nullable Integer skin,
      List<Double> matrix,
      List<Double> translation,
      List<Double> rotation,
      List<Double> scale,
      @Nullable NodeExtensions extensions) {}

  record NodeExtensions(
      @com.fasterxml.jackson.annotation.JsonProperty("EXT_mesh_gpu_instancing")
          @Nullable Instancing instancing) {}

  record Instancing(Map<String, Integer> attributes) {}

  record Mesh(String name, List<Primitive> primitives) {}

  record Primitive(
      Map<String, Integer> attributes,
      @Nullable Integer indices,
      @Nullable Integer material,
      @Nullable Integer mode,
      List<JsonNode> targets) {}

  record Material(@Nullable Surface pbrMetallicRoughness, String alphaMode, boolean doubleSided) {}

  record Surface(
      List<Double> baseColorFactor,
      @Nullable Double metallicFactor,
      @Nullable Double roughnessFactor,
      @Nullable JsonNode metallicRoughnessTexture) {}

  record Skin(List<Integer> joints, @Nullable Integer inverseBindMatrices) {}

  /** The extras may be anything. Scenelog's say whether the animation loops. */
  record Animation(
      String name, List<Channel> channels, List<Sampler> samplers, @Nullable JsonNode extras) {}

  record Channel(int sampler, @Nullable Target target) {}

  record Target(@Nullable Integer node, String path) {}

  record Sampler(int input, int output, String interpolation) {}

  record Accessor(
      @Nullable Integer bufferView,
      long byteOffset,
      int componentType,
      boolean normalized,
      long count,
      String type,
      List<Double> min,
      List<Double> max,
      @Nullable Sparse sparse) {}

  record Sparse(long count, @Nullable Patch indices, @Nullable Patch values) {}

  record Patch(int bufferView, long byteOffset, int componentType) {}

  record BufferView(
      int buffer,
      long byteOffset,
      long byteLength,
      @Nullable Integer byteStride,
      @Nullable Integer target) {}

  record Buffer(String uri, long byteLength) {}

  private static JsonMapper mapper() {
    JsonMapper.Builder builder =
        Json.MAPPER
            .rebuild()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(
                JsonInclude.Value.construct(
                    JsonInclude.Include.NON_EMPTY, JsonInclude.Include.ALWAYS));
    for (Class<?> type : List.of(List.class, Map.class, String.class)) {
      builder.withConfigOverride(
          type,
          override ->
              override.setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)));
    }
    return builder.build();
  }
}
