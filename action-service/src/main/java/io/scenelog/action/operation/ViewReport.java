package io.scenelog.action.operation;

import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.action.Params;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.view.View;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Tells a view's state in the ids that its bodies have now. */
public final class ViewReport {
  private ViewReport() {}

  public static GetView.Result of(Stage stage) {
    View view = stage.view();
    Bodies bodies = stage.manifest().bodies();
    var colors = new TreeMap<BodyId, Rgba>();
    view.colors()
        .forEach((key, color) -> bodies.find(key).ifPresent(body -> colors.put(body.id(), color)));
    return new GetView.Result(
        ids(view.visibility().hidden(bodies)),
        ids(bodies.existing(view.visibility().ghosted())),
        ids(bodies.existing(view.selection())),
        colors,
        view.callouts().stream()
            .map(
                callout ->
                    new GetView.Card(
                        ids(bodies.existing(callout.bodies())), callout.text(), callout.severity()))
            .filter(card -> !card.targets().isEmpty())
            .toList(),
        new CameraWork(stage, view, Params.NONE).current(),
        view.orbiting(),
        new Player(stage.manifest(), view, stage.call().time()).state().orElse(null),
        view.explode(),
        stage.viewers().size());
  }

  private static List<BodyId> ids(Stream<Body> bodies) {
    return bodies.map(Body::id).toList();
  }
}
