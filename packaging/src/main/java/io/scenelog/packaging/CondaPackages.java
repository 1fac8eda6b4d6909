package io.scenelog.packaging;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The conda packages that a package's runtime has files of. */
final class CondaPackages {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** These are split off from a package that has the text of their licence. */
  private static final Map<String, String> TEXT_IN = Map.of("libfreetype6", "freetype");

  private CondaPackages() {}

  /** Copies their licence texts, which {@code ./scenelog} has kept in the toolchain. */
  static List<Component> gather(Path toolchain, Set<Path> taken, Path to) throws IOException {
    var components = new ArrayList<Component>();
    for (Path file : Copying.filesIn(toolchain.resolve("conda-meta"))) {
      if (!file.toString().endsWith(".json")) {
        continue;
      }
      JsonNode record = JSON.readTree(file.toFile());
      List<Path> files =
          record.path("files").valueStream().map(name -> Path.of(name.asText())).toList();
      if (files.stream().anyMatch(taken::contains)) {
        String name = record.path("name").asText();
        var component =
            new Component(
                name,
                record.path("version").asText(),
                record.path("license").asText(),
                "conda-forge");
        copyTexts(toolchain, component, files, component.folderIn(to));
        components.add(component);
      }
    }
    return components;
  }

  private static void copyTexts(Path toolchain, Component component, List<Path> files, Path to)
      throws IOException {
    String kept =
        TEXT_IN.getOrDefault(component.name(), component.name()) + "-" + component.version() + "-*";
    try (DirectoryStream<Path> folders =
        Files.newDirectoryStream(toolchain.resolve("licenses"), kept)) {
      for (Path folder : folders) {
        Copying.folder(folder, to);
      }
    }
    for (Path file : files) {
      if (file.startsWith("share/licenses")) {
        Copying.file(toolchain.resolve(file), to.resolve(file.getFileName()));
      }
    }
    if (!Files.isDirectory(to)) {
      throw new IllegalStateException(
          "the toolchain has no licence text for %s %s, so it cannot be passed on. Delete %s, and run this again to fetch it anew."
              .formatted(component.name(), component.version(), toolchain));
    }
  }
}
