package io.scenelog.packaging;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.rocksdb.util.Environment;

/** Scenelog's own part of a package. The launcher and the app's Installation know this layout. */
final class Program {
  static final String WORKER = "lib/worker";

  private static final Map<String, String> FOLDERS =
      Map.of(
          "app/target/quarkus-app", "lib/quarkus-app",
          "geometry-worker/target/worker", WORKER,
          "viewer/target/site", "lib/viewer",
          "examples", "examples",
          "docs", "docs");

  private static final Pattern LINK_OUT_OF_DOCS = Pattern.compile("]\\(\\.\\./([^)#]+)");

  private Program() {}

  static void copy(Checkout checkout, Path folder) throws IOException {
    Copying.file(checkout.file("app/src/main/sh/launch"), folder.resolve("bin/scenelog"));
    for (String page : List.of("README.md", "CHANGELOG.md", "LICENSE", "NOTICE")) {
      Copying.file(checkout.file(page), folder.resolve(page));
    }
    for (Map.Entry<String, String> part : FOLDERS.entrySet()) {
      Copying.folder(checkout.file(part.getKey()), folder.resolve(part.getValue()));
    }
    copyLinkedSources(checkout, folder);
    for (Path file : Copying.filesIn(folder.resolve("lib"))) {
      String name = file.getFileName().toString();
      if (name.endsWith(".aot")) {
        // A start-up cache is good only for the jars that it was made from.
        Files.delete(file);
      } else if (name.contains("rocksdbjni")) {
        dropOtherSystems(file);
      }
    }
  }

  /** The manual leaves some definitions to the source files that it links to. */
  static void copyLinkedSources(Checkout checkout, Path folder) throws IOException {
    for (Path page : Copying.filesIn(checkout.file("docs"))) {
      if (page.toString().endsWith(".md")) {
        for (MatchResult link :
            LINK_OUT_OF_DOCS.matcher(Files.readString(page)).results().toList()) {
          if (!Files.exists(folder.resolve(link.group(1)))) {
            Copying.file(checkout.file(link.group(1)), folder.resolve(link.group(1)));
          }
        }
      }
    }
  }

  /** RocksDB's jar has its library for fourteen systems, which would be a third of the archive. */
  private static void dropOtherSystems(Path jar) throws IOException {
    String ours = Environment.getJniLibraryFileName("rocksdb");
    try (FileSystem content = FileSystems.newFileSystem(jar)) {
      for (Path entry : Copying.filesIn(content.getPath("/"))) {
        String name = entry.getFileName().toString();
        if (name.startsWith("librocksdbjni-") && !name.equals(ours)) {
          Files.delete(entry);
        }
      }
    }
  }
}
