package io.scenelog.scene.output;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.scenelog.contracts.scene.ListedBody;
import java.util.List;

/**
 * The content of {@code manifest.json}. It is also the list of the files in the folder that are
 * Scenelog's to replace.
 */
record FolderManifest(long version, String description, List<Filed> bodies) {

  /**
   * A body and its file.
   *
   * @param geometry a digest that changes whenever the file's content does
   */
  record Filed(@JsonUnwrapped ListedBody body, String file, String geometry) {}

  /** As much of it as is read back. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  record Found(long version, List<FoundFile> bodies) {
    static final Found NONE = new Found(-1, List.of());
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  record FoundFile(String file, String geometry) {}
}
