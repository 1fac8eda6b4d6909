package io.scenelog.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A built source tree, and the conda environment that built it. */
record Checkout(Path root, Path toolchain) {
  Path file(String name) {
    return root.resolve(name);
  }

  /**
   * Runs one of this module's CMake scripts. CMake knows how each system's libraries are linked.
   */
  void cmake(String script, Map<String, String> variables)
      throws IOException, InterruptedException {
    var command =
        new ArrayList<>(
            List.of(toolchain.resolve("bin/cmake").toString(), "-DTOOLCHAIN=" + toolchain));
    variables.forEach((name, value) -> command.add("-D" + name + "=" + value));
    command.addAll(List.of("-P", file("packaging/src/main/cmake/" + script).toString()));
    run(command);
  }

  /** Runs the main job on a launcher, which leaves its start-up caches in that folder. */
  void rehearse(Path launcher, Path caches) throws IOException, InterruptedException {
    run(
        List.of(
            file("app/src/main/sh/rehearse").toString(), launcher.toString(), caches.toString()));
  }

  private void run(List<String> command) throws IOException, InterruptedException {
    Path log = file("packaging/target/step.log");
    if (new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor()
        != 0) {
      throw new IllegalStateException(command.getFirst() + " failed:\n" + Files.readString(log));
    }
  }
}
