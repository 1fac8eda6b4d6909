package io.scenelog.action.operation;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.action.GetView;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.view.View;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells a view's state in the ids that its bodies have now, for as many bodies as fit a reply. */
public final class ViewReport {
  private final View view;
  private final Map<BodyKey, Integer> cards = new HashMap<>();

  private ViewReport(View view) {
    this.view = view;
    view.callouts()
        .forEach(callout -> callout.bodies().forEach(key -> cards.merge(key, 1, Integer::sum)));
  }

  public static GetView.Result of(Stage stage, GetView call) {
    View view = stage.view();
    var report = new ViewReport(view);
    Page<Body> page =
        Page.of(
            report.marked(stage.manifest().bodies(), BodyKey.ofCursor(call.cursor())),
            Limits.PAGE_CHARACTERS,
            report::characters);
    var ids = new LinkedHashMap<BodyKey, BodyId>();
    var colors = new TreeMap<BodyId, Rgba>();
    for (Body body : page.entries()) {
      ids.put(body.key(), body.id());
      Optional.ofNullable(view.colors().get(body.key()))
          .ifPresent(color -> colors.put(body.id(), color));
    }
    Function<Predicate<BodyKey>, List<BodyId>> where =
        test -> ids.keySet().stream().filter(test).map(ids::get).toList();
    return new GetView.Result(
        where.apply(view.visibility()::hides),
        where.apply(view.visibility().ghosted()::contains),
        where.apply(view.selection()::contains),
        colors,
        view.callouts().stream()
            .map(
                callout ->
                    new GetView.Card(
                        callout.bodies().stream().filter(ids::containsKey).map(ids::get).toList(),
                        callout.text(),
                        callout.severity()))
            .filter(card -> !card.targets().isEmpty())
            .toList(),
        stage.camera(view),
        view.orbiting(),
        new Player(stage.manifest(), view, stage.call().time()).state().orElse(null),
        view.explode(),
        stage.viewers().size(),
        page.nextCursor(last -> last.key().value()));
  }

  /**
   * The next bodies of which there is something to say, in order: more than a page, if there are.
   */
  private Stream<Body> marked(Bodies bodies, BodyKey after) {
    var marked = new TreeMap<BodyKey, Body>();
    Stream.of(
            view.visibility().hidden(bodies, after),
            bodies.existing(view.visibility().ghosted().tailSet(after, false)),
            bodies.existing(view.selection().tailSet(after, false)),
            bodies.existing(view.colors().tailMap(after, false).keySet()),
            bodies.existing(new TreeSet<>(cards.keySet()).tailSet(after, false)))
        .forEach(
            list ->
                list.limit(Page.MOST_ENTRIES + 1)
                    .forEachOrdered(body -> marked.put(body.key(), body)));
    return marked.values().stream();
  }

  private int characters(Body body) {
    BodyKey key = body.key();
    Rgba color = view.colors().get(key);
    int mentions =
        cards.getOrDefault(key, 0)
            + (view.visibility().hides(key) || view.visibility().ghosted().contains(key) ? 1 : 0)
            + (view.selection().contains(key) ? 1 : 0)
            + (color == null ? 0 : 1);
    return mentions * body.id().characters() + (color == null ? 0 : Page.characters(color));
  }
}
