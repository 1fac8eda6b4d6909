package io.scenelog.gateway.file;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import java.util.Optional;

/**
 * Where a call's file is to go.
 *
 * @param given the user's output path; without one, the tool names the file
 */
public record Destination(SceneName scene, Optional<String> given, boolean overwrite) {
  /** All that a service learns of the user's path. */
  public Optional<String> fileName() {
    return given.map(Destination::fileName);
  }

  static String fileName(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    Refusal.check(
        !name.isBlank() && !name.equals(".") && !name.equals(".."),
        "'%s' names a folder. Add a file's name.",
        path);
    return name;
  }
}
