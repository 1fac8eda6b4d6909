package io.scenelog.app.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.ToolCommand;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a scene to a file of the user's. */
@Command(name = "export", description = "Write a scene's bodies to a CAD file.")
public final class ExportCommand extends ToolCommand {
  @Parameters(paramLabel = "FILE", description = "The file to write.")
  private Path file = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "The format, if the file's extension does not tell.")
  private @Nullable String format;

  @Option(
      names = "--body",
      paramLabel = "ID",
      description = "Only this body. May be given many times.")
  private @Nullable List<String> bodyIds;

  @Option(
      names = "--at-version",
      paramLabel = "N",
      description = "The scene as it was at this version.")
  private @Nullable Long atVersion;

  @Option(
      names = "--overwrite",
      description = "Replace a file that Scenelog did not write, or that has changed since.")
  private boolean overwrite;

  @Override
  protected String tool() {
    return "export_scene";
  }

  @Override
  protected void fill(ObjectNode arguments) {
    arguments.put("outputPath", file.toAbsolutePath().toString()).put("overwrite", overwrite);
    putGiven(arguments, "format", format);
    putGiven(arguments, "bodyIds", bodyIds);
    putGiven(arguments, "atVersion", atVersion);
  }

  @Override
  protected String summary(ObjectNode result) {
    return "Exported %s to %s.".formatted(bodies(result.path("exported")), file);
  }
}
