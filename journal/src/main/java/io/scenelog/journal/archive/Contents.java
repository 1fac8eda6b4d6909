package io.scenelog.journal.archive;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.history.Inventory;
import io.scenelog.contracts.log.SceneName;
import java.util.Map;

/**
 * An archive's table of contents.
 *
 * @param calls the hash of the file of calls, which also names the archive
 * @param scenes how many calls each has
 */
record Contents(int format, BlobHash calls, Map<SceneName, Long> scenes) {
  static final String ENTRY = "archive.json";

  /** One {@link EndedCall} a line, each scene's in their order. */
  static final String CALLS = "calls.jsonl";

  static String entryOf(BlobHash blob) {
    return "blobs/" + blob.hex();
  }

  Inventory inventory(int blobs) {
    return new Inventory(
        scenes.size(), scenes.values().stream().mapToLong(Long::longValue).sum(), blobs);
  }
}
