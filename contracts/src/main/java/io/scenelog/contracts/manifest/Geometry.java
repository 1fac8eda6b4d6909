package io.scenelog.contracts.manifest;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import java.util.Arrays;

/**
 * A shape where it lies in the scene.
 *
 * @param bounds tight, and in the scene's coordinates
 */
public record Geometry(Shape shape, Placement placement, Bounds bounds) {
  /** Whether both are the same shape in the same place. */
  public boolean sameAs(Geometry other) {
    return shape.equals(other.shape) && Arrays.equals(placement.rows(), other.placement.rows());
  }
}
