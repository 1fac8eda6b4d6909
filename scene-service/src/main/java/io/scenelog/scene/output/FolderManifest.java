package io.scenelog.scene.output;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.scenelog.contracts.scene.ListedBody;
import java.util.List;

/**
 * The content of {@code manifest.json}. It is also the list of the files in the folder that are
 * Scenelog's to replace.
 */
record FolderManifest(long version, String description, List<Filed> bodies) {
  static final FolderManifest NONE = new FolderManifest(-1, "", List.of());

  /**
   * A body and its file.
   *
   * @param geometry a digest that changes whenever the file's content does
   */
  record Filed(@JsonUnwrapped ListedBody body, String file, String geometry) {}
}
