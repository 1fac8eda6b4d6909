package io.scenelog.app.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.OverwriteOption;
import io.scenelog.app.client.ToolCommand;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a scene to a file of the user's. */
@Command(
    name = "export",
    description = "Write a scene's bodies to a CAD file.",
    footer =
        """
          scenelog export arm.glb --scene robot
          scenelog export bracket.3mf --body bracket --tolerance 0.01
          scenelog export before.step --at-version 12\
        """)
public final class ExportCommand extends ToolCommand {
  @Parameters(paramLabel = "FILE", description = "The file to write.")
  private Path file = Path.of("");

  @Mixin private FormatOption format = new FormatOption();

  @Mixin private BodyOptions bodies = new BodyOptions();

  @Option(
      names = "--tolerance",
      paramLabel = "MM",
      description = "For a mesh format: how far triangles may be from the surface.")
  private @Nullable Double tolerance;

  @Option(
      names = "--lay-flat",
      paramLabel = "FACE",
      description = "The selection id of a flat face to print on.")
  private @Nullable String layFlat;

  @Mixin private OverwriteOption overwrite = new OverwriteOption();

  @Override
  protected String tool() {
    return "export_scene";
  }

  @Override
  protected void fill(ObjectNode arguments) {
    arguments
        .put("outputPath", file.toAbsolutePath().toString())
        .put("overwrite", overwrite.given());
    putGiven(arguments, "format", format.given());
    putGiven(arguments, "tolerance", tolerance);
    putGiven(arguments, "layFlat", layFlat);
    bodies.fill(arguments);
  }

  @Override
  protected String summary(ObjectNode result) {
    return "Exported %s to %s.".formatted(bodies(result.path("exported")), file);
  }
}
