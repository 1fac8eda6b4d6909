package io.scenelog.contracts.selection;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "remap_selection",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.INSPECTION,
    seconds = Tool.JOB_SECONDS,
    doc =
        "Gives the present ids of faces, edges and vertices that were selected before their body was renamed or edited. Each has a fate: preserved, split, approximate (matched by geometry, so check it) or lost.")
public record RemapSelection(
    @Range(min = 1, max = Limits.LARGEST_PAGE) List<SelectionId> selectionIds,
    @Doc("Give the ids of this version instead.") @Range(min = 0) @Nullable Long atVersion)
    implements SelectionTool<RemapSelection.Result> {
  public record Result(List<Remapped> remapped) {}

  public record Remapped(SelectionId input, List<SelectionId> outputs, Fate fate) {}
}
