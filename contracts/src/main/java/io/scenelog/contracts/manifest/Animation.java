package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;

/**
 * A named motion of some bodies.
 *
 * @param duration in seconds
 * @param motion a blob of {@link Motion}, so that a long animation adds little to the manifest
 */
public record Animation(String name, double duration, boolean loop, BlobHash motion)
    implements Item {
  @Override
  public String id() {
    return name;
  }
}
