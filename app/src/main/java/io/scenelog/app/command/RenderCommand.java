package io.scenelog.app.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.OverwriteOption;
import io.scenelog.app.client.ToolCommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Draws a scene into a file of the user's. */
@Command(
    name = "render",
    description = "Draw a scene as a PNG.",
    footer =
        """
          scenelog render arm.png --scene robot
          scenelog render sheet.png --viewpoint front,top --section y --labels\
        """)
public final class RenderCommand extends ToolCommand {
  @Parameters(paramLabel = "FILE.png", description = "The file to write.")
  private Path file = Path.of("");

  @Option(
      names = "--viewpoint",
      paramLabel = "SIDE",
      split = ",",
      description =
          "top, bottom, front, back, left, right or three_quarter. Several share the sheet.")
  private @Nullable List<String> viewpoints;

  @Option(names = "--view", paramLabel = "NAME", description = "The view to show; main by default.")
  private @Nullable String view;

  @Option(names = "--width", paramLabel = "PIXELS", description = "1024 by default.")
  private @Nullable Integer width;

  @Option(
      names = "--height",
      paramLabel = "PIXELS",
      description = "By default, what suits the width.")
  private @Nullable Integer height;

  @Option(
      names = "--section",
      paramLabel = "AXIS",
      description = "Cut through the middle, square to x, y or z.")
  private @Nullable String section;

  @Option(names = "--color-by", paramLabel = "WHAT", description = "body, group or surface_type.")
  private @Nullable String colorBy;

  @Option(names = "--labels", description = "Write each body's id on it.")
  private boolean labels;

  @Mixin private BodyOptions bodies = new BodyOptions();

  @Mixin private OverwriteOption overwrite = new OverwriteOption();

  @Override
  protected String tool() {
    return "render_preview";
  }

  @Override
  protected void fill(ObjectNode arguments) {
    arguments
        .put("outputPath", file.toAbsolutePath().toString())
        .put("overwrite", overwrite.given())
        .put("labels", labels);
    putGiven(arguments, "viewpoints", viewpoints);
    putGiven(arguments, "view", view);
    putGiven(arguments, "width", width);
    putGiven(arguments, "height", height);
    putGiven(arguments, "section", section == null ? null : Map.of("axis", section));
    putGiven(arguments, "colorBy", colorBy);
    bodies.fill(arguments);
  }

  @Override
  protected String summary(ObjectNode result) {
    return "Drew %s in %s.".formatted(bodies(result.path("bodies")), file);
  }
}
