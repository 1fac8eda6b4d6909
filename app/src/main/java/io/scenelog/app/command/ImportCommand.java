package io.scenelog.app.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.ToolCommand;
import io.scenelog.app.client.UnitOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Brings a file of the user's into a scene. */
@Command(
    name = "import",
    description = "Add a CAD file's parts to a scene.",
    footer =
        """
          scenelog import arm.step --scene robot
          scenelog import scan.stl --unit inch
          scenelog import arm_v2.step --scene robot --update arm\
        """)
public final class ImportCommand extends ToolCommand {
  @Parameters(paramLabel = "FILE", description = "The file to read.")
  private Path file = Path.of("");

  @Option(
      names = "--id-prefix",
      paramLabel = "TEXT",
      description = "Put before every new body's id.")
  private @Nullable String idPrefix;

  @Mixin private FormatOption format = new FormatOption();

  @Mixin private UnitOption unit = new UnitOption();

  @Option(
      names = "--update",
      paramLabel = "GROUP",
      description =
          "Replace the earlier import that has this group, and keep what users set on it.")
  private @Nullable String update;

  @Override
  protected String tool() {
    return "import_file";
  }

  @Override
  protected void fill(ObjectNode arguments) {
    arguments.put("inputPath", file.toAbsolutePath().toString());
    putGiven(arguments, "format", format.given());
    putGiven(arguments, "unit", unit.given());
    putGiven(arguments, "update", update);
    putGiven(arguments, "idPrefix", idPrefix);
  }

  @Override
  protected String summary(ObjectNode result) {
    if (update != null) {
      return "Updated %s from %s: %d added, %d changed, %d removed."
          .formatted(
              update,
              file,
              result.path("count").asInt(),
              result.path("totalChanged").asInt(),
              result.path("totalRemoved").asInt());
    }
    return "Imported %s from %s.".formatted(bodies(result.path("count")), file);
  }
}
