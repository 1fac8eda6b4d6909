package io.scenelog.contracts.graph;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.error.NearestNames;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import java.util.List;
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
    return find(sessionId).orElseThrow(() -> unknown(sessionId));
  }

  private Refusal unknown(String sessionId) {
    List<String> nearest = NearestNames.to(sessionId, sessions.keySet().stream());
    return new Refusal(
            NOT_FOUND,
            "There is no session '%s'. reconstruct_get_graph with a bodyId opens one.%s",
            sessionId,
            nearest.isEmpty() ? "" : " The nearest: " + String.join(", ", nearest) + ".")
        .with("nearest", nearest);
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

  /**
   * A session that may be computed on. An imported file can name any shape on the server, so the
   * scene must have that shape itself.
   */
  public Graph workable(String sessionId, Manifest scene) {
    Graph graph = require(sessionId);
    Subject subject = graph.subject();
    if (graph.body() == null
        && subject != null
        && scene.bodies().stream()
            .noneMatch(body -> body.geometry().shape().equals(subject.shape()))) {
      throw new Refusal(
          NOT_FOUND,
          "The geometry of this session is not in this scene. Import the file that the body '%s' came from, then call this again.",
          subject.bodyId());
    }
    return graph;
  }

  public Graphs only(String sessionId) {
    return new Graphs(TreePMap.singleton(sessionId, require(sessionId)));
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
