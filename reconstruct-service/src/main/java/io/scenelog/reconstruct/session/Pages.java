package io.scenelog.reconstruct.session;

import io.scenelog.contracts.Page;
import io.scenelog.contracts.graph.AnnotatedNode;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.GetGraph;
import io.scenelog.contracts.graph.Graph;
import io.scenelog.contracts.graph.GraphPage;
import io.scenelog.contracts.graph.InstanceCluster;
import io.scenelog.contracts.graph.NodeId;
import io.scenelog.contracts.graph.Subject;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a graph, and how it stands to its body. */
final class Pages {
  private static final String CHANGED =
      "The body has changed or is gone, and this graph is of its geometry as it was. To start afresh, pass its bodyId with a new sessionId.";

  private Pages() {}

  /** The first page of all its nodes. */
  static GraphPage of(String id, Graph graph, Manifest scene) {
    return of(id, graph, scene, new GetGraph(id, null, null, null, null, null));
  }

  static GraphPage of(String id, Graph graph, Manifest scene, GetGraph call) {
    NodeId from = call.cursor();
    Integer limit = call.limit();
    Predicate<Attributes> wanted =
        node ->
            call.surfaceType() == null
                || node.get(Attributes.SURFACE_TYPE).equals(Optional.of(call.surfaceType()));
    Stream<AnnotatedNode> rest =
        (from == null ? graph.nodes() : graph.nodes().tailMap(from))
            .entrySet().stream()
                .filter(node -> wanted.test(node.getValue()))
                .map(node -> new AnnotatedNode(node.getKey(), node.getValue()));
    Page<AnnotatedNode> nodes = limit == null ? Page.of(rest) : Page.of(rest, limit, _ -> 1);
    NodeId next = nodes.more() ? graph.nodes().higherKey(nodes.entries().getLast().node()) : null;
    Subject subject = graph.subject();
    Optional<Body> body = bodyOf(graph, scene);
    boolean changed = subject != null && body.filter(now -> subject.is(now.geometry())).isEmpty();
    return new GraphPage(
        id,
        body.map(Body::id).orElse(subject == null ? null : subject.bodyId()),
        changed,
        changed ? CHANGED : null,
        graph.counts(),
        nodes.entries(),
        graph.clusters().values().stream()
            .filter(cluster -> startsIn(cluster, from, next))
            .filter(cluster -> cluster.nodes().stream().map(graph::attributes).anyMatch(wanted))
            .toList(),
        graph.nodes().size(),
        next == null ? null : next.toString());
  }

  private static boolean startsIn(
      InstanceCluster cluster, @Nullable NodeId from, @Nullable NodeId until) {
    NodeId first = Collections.min(cluster.nodes());
    return (from == null || first.compareTo(from) >= 0)
        && (until == null || first.compareTo(until) < 0);
  }

  /**
   * The body that it was opened on; else the one with that id, or for an imported session one with
   * that geometry.
   */
  static Optional<Body> bodyOf(Graph graph, Manifest scene) {
    Subject subject = graph.subject();
    if (subject == null) {
      return Optional.empty();
    }
    Optional<Body> namesake = scene.bodies().find(subject.bodyId());
    Optional<Body> same =
        graph.body() == null
            ? Stream.concat(namesake.stream(), scene.bodies().stream())
                .filter(body -> subject.is(body.geometry()))
                .findFirst()
            : scene.bodies().find(graph.body());
    return same.or(() -> namesake);
  }
}
