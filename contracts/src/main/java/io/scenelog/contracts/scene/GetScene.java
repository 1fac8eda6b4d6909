package io.scenelog.contracts.scene;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.authoring.DescribeParts;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "get_scene",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    doc =
        "Lists the scene's bodies with their ids, names, groups, colours and materials. Pass nextCursor back as cursor for more.")
public record GetScene(
    @Doc("Read the scene as it was at this version.") @Range(min = 0) @Nullable Long atVersion,
    @Doc("Only the bodies in or below this group.") @Nullable GroupPath group,
    @Doc("More lists. Descriptions are those of the bodies on the page.")
        @Nullable List<Included.Kind> include,
    @Doc("Bodies on a page; 200 by default.") @Range(min = 1, max = Limits.BODIES)
        @Nullable Integer limit,
    @Doc("The nextCursor of the page before.") @Nullable String cursor)
    implements ManifestTool<GetScene.Result> {

  public record Result(
      long version,
      String description,
      List<ListedBody> bodies,
      int totalBodies,
      @Nullable String nextCursor,
      @Nullable String outputDir,
      @Nullable List<DescribeParts.PartEntry> descriptions,
      @Nullable List<DescribeParts.GroupEntry> groups,
      @Nullable List<Included.ListedDocument> documents,
      @Nullable List<Included.ListedAnimation> animations,
      @Nullable List<Included.ListedAnnotation> annotations,
      @Nullable List<Included.ListedPublication> publications) {}
}
