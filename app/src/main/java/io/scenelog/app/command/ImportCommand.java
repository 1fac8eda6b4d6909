package io.scenelog.app.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.ToolCommand;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Brings a file of the user's into a scene. */
@Command(name = "import", description = "Add a CAD file's parts to a scene.")
public final class ImportCommand extends ToolCommand {
  @Parameters(paramLabel = "FILE", description = "The file to read.")
  private Path file = Path.of("");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "The format, if the file's extension does not tell.")
  private @Nullable String format;

  @Option(
      names = "--id-prefix",
      paramLabel = "TEXT",
      description = "Put before every new body's id.")
  private @Nullable String idPrefix;

  @Override
  protected String tool() {
    return "import_file";
  }

  @Override
  protected void fill(ObjectNode arguments) {
    arguments.put("inputPath", file.toAbsolutePath().toString());
    putGiven(arguments, "format", format);
    putGiven(arguments, "idPrefix", idPrefix);
  }

  @Override
  protected String summary(ObjectNode result) {
    return "Imported %s from %s.".formatted(bodies(result.path("count")), file);
  }
}
