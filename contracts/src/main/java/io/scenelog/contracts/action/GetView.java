package io.scenelog.contracts.action;

import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import io.scenelog.contracts.view.Callout;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Playback;
import io.scenelog.contracts.view.ViewName;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "get_view",
    owner = Owner.ACTION,
    effect = Effect.READ,
    set = Toolset.ACTIONS,
    doc =
        "What a view shows now: hidden, ghosted and selected bodies, colours, callouts, the camera, the animation, the explosion, and how many are watching. If the lists are long, pass nextCursor back as cursor for more.")
public record GetView(
    @Nullable ViewName view, @Doc("The nextCursor of the page before.") @Nullable String cursor)
    implements ActionTool<GetView.Result>, OnView {
  public record Result(
      List<BodyId> hidden,
      List<BodyId> ghosted,
      List<BodyId> selection,
      Map<BodyId, Rgba> colors,
      List<Card> callouts,
      Camera camera,
      boolean orbiting,
      @Nullable Playing animation,
      double explode,
      int viewers,
      @Nullable String nextCursor) {}

  public record Card(List<BodyId> targets, String text, Callout.Severity severity) {}

  public record Playing(String name, Playback.State state) {}
}
