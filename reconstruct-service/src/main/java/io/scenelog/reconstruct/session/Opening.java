package io.scenelog.reconstruct.session;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.graph.FindRegions;
import io.scenelog.contracts.graph.GetGraph;
import io.scenelog.contracts.graph.GraphEvent;
import io.scenelog.contracts.graph.GraphPage;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.Subject;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Opens a session on a body, or reads the one that is there. */
public final class Opening {
  private Opening() {}

  public static Decision<GraphPage> decide(Scene scene, GetGraph call) {
    Graphs graphs = scene.state(Graphs.class);
    if (call.bodyId() == null) {
      String id = Objects.requireNonNull(call.sessionId());
      return Decision.reply(Pages.of(id, graphs.require(id), scene.manifest(), call));
    }
    Body body = scene.manifest().require(call.bodyId());
    String id = call.sessionId() == null ? usualId(graphs, body) : call.sessionId();
    return existing(scene, id, body, call)
        .orElseGet(
            () ->
                Decision.run(
                    new FindRegions(body.geometry().shape(), call.tolerance()),
                    (now, found) ->
                        existing(now, id, body, call).orElseGet(() -> open(now, id, body, found))));
  }

  /**
   * A body's session is found under whatever id the body had when it was opened, and one on its
   * present geometry comes first.
   */
  private static String usualId(Graphs graphs, Body body) {
    String own = body.id().value();
    List<String> its =
        Stream.concat(
                graphs.find(own).stream().map(_ -> own),
                graphs.sessions().keySet().stream()
                    .filter(id -> body.key().equals(graphs.require(id).body())))
            .toList();
    Predicate<String> current =
        id ->
            Optional.ofNullable(graphs.require(id).subject())
                .filter(subject -> subject.is(body.geometry()))
                .isPresent();
    return its.stream().filter(current).findFirst().orElse(its.isEmpty() ? own : its.getFirst());
  }

  private static Optional<Decision<GraphPage>> existing(
      Scene scene, String id, Body body, GetGraph call) {
    return scene
        .state(Graphs.class)
        .find(id)
        .map(
            graph -> {
              if (Pages.bodyOf(graph, scene.manifest())
                  .filter(own -> own.key().equals(body.key()))
                  .isEmpty()) {
                throw new Refusal(
                    CONFLICT,
                    "The session '%s' is on another body. Give another sessionId for '%s'.",
                    id,
                    body.id());
              }
              return Decision.reply(Pages.of(id, graph, scene.manifest(), call));
            });
  }

  private static Decision<GraphPage> open(
      Scene scene, String id, Body body, FindRegions.Result found) {
    var opened =
        new GraphEvent.GraphOpened(
            id,
            body.key(),
            Subject.of(body.id(), body.geometry()),
            found.counts(),
            found.regions());
    return Decision.emit(
        List.of(opened), Pages.of(id, Graphs.NONE.apply(opened).require(id), scene.manifest()));
  }
}
