package io.scenelog.contracts.manifest;

import java.util.List;

/** The content of a blob, as JSON: the faces of a shape that differ from its body's colour. */
public record FaceColors(List<Patch> patches) {
  /** Faces, by their index in the shape, that have one colour. */
  public record Patch(Rgba color, List<Integer> faces) {}
}
