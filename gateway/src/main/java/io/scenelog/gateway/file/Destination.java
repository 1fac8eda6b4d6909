package io.scenelog.gateway.file;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.log.SceneName;
import java.util.Optional;

/**
 * Where a call's file is to go.
 *
 * @param given the user's output path; without one, the tool names the file
 * @param carried whether it goes to no folder, and is only fetched
 */
public record Destination(
    SceneName scene, Optional<String> given, boolean overwrite, boolean carried) {
  /** All that a service learns of the user's path. */
  public Optional<String> outputName() {
    Optional<String> name = given.map(Destination::fileName);
    return carried ? Optional.of(OutputName.CARRIED + name.orElse("")) : name;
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
