package io.scenelog.contracts.graph;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import java.util.Optional;
import java.util.stream.Stream;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** A scene's reconstruction sessions, by id. */
public record Graphs(PSortedMap<String, Graph> sessions) {
  public static final Graphs NONE = new Graphs(TreePMap.empty());

  public Optional<Graph> find(String sessionId) {
    return Optional.ofNullable(sessions.get(sessionId));
  }

  public Graph require(String sessionId) {
    return find(sessionId)
        .orElseThrow(() -> Refusal.notFound("session", sessionId, sessions.keySet().stream()));
  }

  /** A session on that body's very shape: the one under its id, if there are several. */
  public Optional<Graph> on(Body body) {
    return Stream.concat(find(body.id().value()).stream(), sessions.values().stream())
        .filter(
            graph ->
                (graph.body() == null || graph.body().equals(body.key()))
                    && graph.subject() != null
                    && graph.subject().shape().equals(body.geometry().shape()))
        .findFirst();
  }

  public Graphs apply(GraphEvent event) {
    Graph changed =
        switch (event) {
          case GraphEvent.GraphOpened opened ->
              Graph.opened(opened.body(), opened.subject(), opened.counts(), opened.regions());
          case GraphEvent.GraphEdited edit -> require(edit.sessionId()).apply(edit);
        };
    return new Graphs(sessions.plus(event.sessionId(), changed));
  }
}
