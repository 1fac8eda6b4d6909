package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import java.util.Arrays;

/**
 * The geometry that a graph was opened on.
 *
 * @param sha256 of its shape. It is not a {@code BlobHash}, as an imported session may name a shape
 *     that this server lacks.
 */
public record Subject(BodyId bodyId, BodyKind kind, String sha256, Placement placement) {
  public static Subject of(BodyId id, Geometry geometry) {
    return new Subject(
        id, geometry.shape().kind(), geometry.shape().blob().hex(), geometry.placement());
  }

  public Shape shape() {
    return new Shape(new BlobHash(sha256), kind);
  }

  public boolean is(Geometry geometry) {
    return shape().equals(geometry.shape())
        && Arrays.equals(placement.rows(), geometry.placement().rows());
  }
}
