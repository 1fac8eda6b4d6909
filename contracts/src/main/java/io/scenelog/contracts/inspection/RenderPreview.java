package io.scenelog.contracts.inspection;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.FileResult;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Section;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.ViewName;
import io.scenelog.contracts.view.Viewpoint;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "render_preview",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Shows the scene as a PNG, with edges, dimensions, axes and a scale bar, and as the view has it: hidden, ghosted, coloured, selected, exploded, called out. Several viewpoints go on one sheet; a section shows the inside.")
public record RenderPreview(
    @Doc(
            "The side to look from, with no perspective. By default the view's camera if it was moved, else three_quarter.")
        @Nullable Viewpoint viewpoint,
    @Doc("Several sides, as panels of one picture.") @Range(min = 1, max = Limits.PREVIEW_PANELS)
        @Nullable List<Viewpoint> viewpoints,
    @Nullable ViewName view,
    @Doc("Only these bodies, framed, whether or not the view hides them.") @Range(min = 1)
        @Nullable List<BodyId> bodyIds,
    @Doc("In pixels; 1024 by default.") @Range(min = SMALLEST, max = Limits.PREVIEW_PIXELS)
        @Nullable Integer width,
    @Doc("In pixels; by default what suits the width.")
        @Range(min = SMALLEST, max = Limits.PREVIEW_PIXELS)
        @Nullable Integer height,
    @Nullable Section section,
    @Doc(
            "Anything but appearance comes with a legend. On a body with a reconstruction session, surface_type shows its fitted faces with their node numbers, and deviation how far it is from the solid.")
        @Nullable ColorBy colorBy,
    @Doc("The reconstruction session that colorBy shows, where a body has several.")
        @Nullable String sessionId,
    @Doc("Write each body's id on it.") @Nullable Boolean labels,
    @Doc("A .png file. A relative path lands in the scene's output folder; preview.png by default.")
        @Nullable OutputName outputPath,
    @Doc("Show the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion)
    implements InspectionTool<RenderPreview.Result> {
  /** The fewest pixels along a side. */
  public static final int SMALLEST = 32;

  public RenderPreview {
    Refusal.check(
        viewpoint == null || viewpoints == null, "Give viewpoint or viewpoints, not both.");
    Refusal.check(
        outputPath == null || outputPath.value().toLowerCase(Locale.ROOT).endsWith(".png"),
        "A preview is a PNG, so outputPath must end in .png.");
  }

  /**
   * The picture.
   *
   * @param bodies how many were drawn
   * @param hidden how many the view hides
   */
  public record Result(StoredFile path, int width, int height, int bodies, int hidden)
      implements FileResult {
    @Override
    public StoredFile file() {
      return path;
    }
  }
}
