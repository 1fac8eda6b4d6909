package io.scenelog.geometry.graph;

import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.kernel.Descent;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * A node's shape, in its own coordinates.
 *
 * @param verdict waits for the check of the shape, if that is still going on
 * @param descents from each of the scene's shapes that went into it
 */
public record Built(ShapeData data, BooleanSupplier verdict, Map<Shape, Descent> descents) {
  /** False only if the recipe starts from a faulty shape. */
  public boolean valid() {
    return verdict.getAsBoolean();
  }
}
