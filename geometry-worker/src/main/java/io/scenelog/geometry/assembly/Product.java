package io.scenelog.geometry.assembly;

import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.shape.ShapeData;
import java.util.List;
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
    List<Component> components) {
  /**
   * A product in its assembly.
   *
   * @param placement as a file gives it, so it may also scale or mirror
   * @param color this instance's, which wins over the product's
   */
  public record Component(Product product, Placement placement, @Nullable Rgba color) {}

  public Product named(String newName) {
    return new Product(newName, shape, color, faces, components);
  }

  public static Product assembly(String name, List<Component> components) {
    return new Product(name, null, null, List.of(), components);
  }
}
