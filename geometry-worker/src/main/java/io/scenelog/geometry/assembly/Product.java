package io.scenelog.geometry.assembly;

import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A part or an assembly, or both at once. Components that place the same object repeat it.
 *
 * @param name as the author gave it, which may be empty
 * @param color null if it takes the colour of the assembly around it
 * @param faces those whose colour differs from the product's
 */
public record Product(
    String name,
    @Nullable ShapeData shape,
    @Nullable Rgba color,
    List<FaceColors.Patch> faces,
    List<Component> components,
    Finish finish) {
  /**
   * A product in its assembly.
   *
   * @param placement as a file gives it, so it may also scale or mirror
   * @param color this instance's, which wins over the product's
   * @param moves of the product's own shape, in the order that they apply
   */
  public record Component(
      Product product, Placement placement, @Nullable Rgba color, List<Move> moves) {
    public Component(Product product, Placement placement, @Nullable Rgba color) {
      this(product, placement, color, List.of());
    }

    public Component of(Product other) {
      return new Component(other, placement, color, moves);
    }
  }

  /** What one animation does to a part, in the scene's coordinates. */
  public record Move(String animation, boolean loop, List<Keyframe> keyframes) {}

  public record Finish(double roughness, double metallic) {
    public static final Finish USUAL =
        new Finish(Appearance.DEFAULT.roughness(), Appearance.DEFAULT.metallic());
  }

  public Product(
      String name,
      @Nullable ShapeData shape,
      @Nullable Rgba color,
      List<FaceColors.Patch> faces,
      List<Component> components) {
    this(name, shape, color, faces, components, Finish.USUAL);
  }

  public static Product assembly(String name, List<Component> components) {
    return new Product(name, null, null, List.of(), components);
  }

  /** Where it is, and as it is. */
  public Component inPlace() {
    return new Component(this, Placement.IDENTITY, null);
  }

  public ShapeData requireShape() {
    return Objects.requireNonNull(shape);
  }

  public boolean isColored() {
    return color != null || !faces.isEmpty();
  }

  public Product named(String newName) {
    return new Product(newName, shape, color, faces, components, finish);
  }

  public Product finished(Finish newFinish) {
    return new Product(name, shape, color, faces, components, newFinish);
  }

  /** Its colour becomes its own if any face shows that, and otherwise that of most of its faces. */
  public Product painted(Optional<Rgba> own, Map<Optional<Rgba>, IntStream.Builder> gathered) {
    var facesByColor = new LinkedHashMap<Optional<Rgba>, int[]>();
    gathered.forEach((key, members) -> facesByColor.put(key, members.build().toArray()));
    Optional<Rgba> main =
        own.isPresent() && facesByColor.containsKey(own)
            ? own
            : facesByColor.entrySet().stream()
                .max(Comparator.comparingInt(entry -> entry.getValue().length))
                .map(Map.Entry::getKey)
                .orElse(own);
    List<FaceColors.Patch> patches =
        facesByColor.entrySet().stream()
            .filter(entry -> !entry.getKey().equals(main))
            .map(
                entry ->
                    new FaceColors.Patch(
                        entry.getKey().orElse(Appearance.DEFAULT.color()),
                        Arrays.stream(entry.getValue()).boxed().toList()))
            .toList();
    return new Product(name, shape, main.orElse(null), patches, components, finish);
  }

  /** Shows each product with a shape to the visitor, as often as it is placed. */
  public void eachPart(Placement placement, BiConsumer<Product, Placement> visitor) {
    if (shape != null) {
      visitor.accept(this, placement);
    }
    components.forEach(
        child -> child.product().eachPart(child.placement().then(placement), visitor));
  }
}
