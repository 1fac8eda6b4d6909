package io.scenelog.contracts.file;

/** A file whose content is a blob. Its name is relative, and never a user's path. */
public record StoredFile(String name, BlobHash blob, long size) {
  /** The name without its folders and its last extension. */
  public String stem() {
    String base = name.substring(name.lastIndexOf('/') + 1);
    return base.lastIndexOf('.') > 0 ? base.substring(0, base.lastIndexOf('.')) : base;
  }
}
