package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Where a dimension holds on.
 *
 * @param datum in the coordinates of the body's shape, or of the scene if there is no body
 * @param shape the shape that the datum was taken from
 */
public record Anchor(Datum datum, @Nullable BodyKey body, @Nullable BlobHash shape) {
  /** Fixes a datum in the scene's coordinates to a body. */
  public static Anchor on(Body body, Datum datum) {
    Geometry geometry = body.geometry();
    return new Anchor(
        datum.moved(geometry.placement().inverse()), body.key(), geometry.shape().blob());
  }

  public static Anchor free(Vec3 point) {
    return new Anchor(Datum.point(point), null, null);
  }
}
