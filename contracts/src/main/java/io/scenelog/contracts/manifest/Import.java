package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;

/**
 * What a file last brought into a group, so that an update can tell what users have changed since.
 *
 * @param parts a blob of {@link io.scenelog.contracts.exchange.FiledParts}
 */
public record Import(GroupPath group, BlobHash parts) implements Item {
  @Override
  public String id() {
    return group.toString();
  }
}
