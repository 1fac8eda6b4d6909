package io.scenelog.app.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The format of a file whose name does not tell. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "step, iges, brep, stl, obj, ply, 3mf, gltf or glb, if the file's extension does not tell.")
  private @Nullable String given;

  @Nullable String given() {
    return given;
  }
}
