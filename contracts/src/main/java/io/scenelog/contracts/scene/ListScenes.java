package io.scenelog.contracts.scene;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "list_scenes",
    owner = Owner.SCENE,
    effect = Effect.READ,
    set = Toolset.SCENE,
    doc = "Lists the scenes that have been written to.")
public record ListScenes(
    @Doc("By default, as many as fit a reply.") @Range(min = 1, max = Limits.LARGEST_PAGE)
        @Nullable Integer limit,
    @Doc("The nextCursor of the page before.") @Nullable String cursor)
    implements ManifestTool<ListScenes.Result> {
  public ListScenes {
    Refusal.check(
        cursor == null || cursor.matches("\\d{1,9}"),
        "That cursor is not one that list_scenes gave. Pass its nextCursor as it is.");
  }

  public record Result(List<Summary> scenes, @Nullable String nextCursor) {}

  /**
   * The gateway cuts the page, since it alone knows which scenes the caller may see. A cursor
   * counts those and names none, because others read it in the history.
   */
  public Result pageOf(Stream<Summary> visible) {
    int start = cursor == null ? 0 : Integer.parseInt(cursor);
    Stream<Summary> rest = visible.skip(start);
    Page<Summary> page = limit == null ? Page.of(rest) : Page.of(rest, limit, _ -> 1);
    return new Result(
        page.entries(), page.nextCursor(_ -> Integer.toString(start + page.entries().size())));
  }

  /**
   * One scene in the list.
   *
   * @param updatedAt the time of its last change, in ISO 8601
   */
  public record Summary(SceneName scene, long version, int bodies, String updatedAt) {}
}
