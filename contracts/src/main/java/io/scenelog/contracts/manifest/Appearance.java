package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;
import org.jspecify.annotations.Nullable;

/**
 * How a body looks.
 *
 * @param faceColors a blob of {@link FaceColors}
 */
public record Appearance(
    Rgba color, double roughness, double metallic, @Nullable BlobHash faceColors) {
  public static final Appearance DEFAULT =
      new Appearance(new Rgba(0.7, 0.72, 0.75, 1), 0.5, 0, null);

  /** For a new shape, whose faces are other faces. */
  public Appearance withoutFaceColors() {
    return new Appearance(color, roughness, metallic, null);
  }
}
