package io.scenelog.packaging;

import java.nio.file.Path;

/**
 * Someone else's work that is in the package.
 *
 * @param licence as its makers name it
 * @param source where its source and licence can be found
 */
record Component(String name, String version, String licence, String source) {
  Component {
    if (licence.isBlank()) {
      throw new IllegalStateException(
          name + " " + version + " names no licence, so it cannot be passed on.");
    }
  }

  /** The folder for its licence texts, among those of its kind. */
  Path folderIn(Path kind) {
    return kind.resolve(name + "-" + version);
  }

  String row() {
    return "| " + String.join(" | ", name, version, licence, source) + " |\n";
  }
}
