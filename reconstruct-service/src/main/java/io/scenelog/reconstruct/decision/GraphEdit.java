package io.scenelog.reconstruct.decision;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.graph.AnnotatedNode;
import io.scenelog.contracts.graph.Attributes;
import io.scenelog.contracts.graph.Graph;
import io.scenelog.contracts.graph.GraphEvent;
import io.scenelog.contracts.graph.Graphs;
import io.scenelog.contracts.graph.InstanceCluster;
import io.scenelog.contracts.graph.NodeId;
import io.scenelog.journal.decide.Decision;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The changes of one call to one graph. It keeps clusters and their members' attributes in step.
 */
final class GraphEdit {
  private final String sessionId;
  private final Graph graph;
  private final Map<NodeId, Attributes> nodes = new TreeMap<>();
  private final Map<String, InstanceCluster> clusters;

  GraphEdit(Graphs graphs, String sessionId) {
    this.sessionId = sessionId;
    graph = graphs.require(sessionId);
    clusters = new TreeMap<>(graph.clusters());
  }

  Graph before() {
    return graph;
  }

  Collection<InstanceCluster> clusters() {
    return clusters.values().stream().filter(cluster -> !cluster.nodes().isEmpty()).toList();
  }

  Attributes attributes(NodeId node) {
    return nodes.getOrDefault(node, graph.attributes(node));
  }

  void annotate(NodeId node, UnaryOperator<Attributes> change) {
    graph.require(node);
    nodes.put(node, change.apply(attributes(node)));
  }

  /** Its nodes must be in no other cluster. */
  void store(InstanceCluster cluster) {
    dissolve(cluster.clusterId());
    clusters.put(cluster.clusterId(), cluster);
    cluster
        .nodes()
        .forEach(
            node ->
                annotate(
                    node,
                    old ->
                        old.with(Attributes.CLUSTER, cluster.clusterId())
                            .with(Attributes.CLUSTER_CONFIRMED, cluster.confirmed())));
  }

  void dissolve(String clusterId) {
    Optional.ofNullable(clusters.get(clusterId))
        .ifPresent(cluster -> release(cluster, Set.copyOf(cluster.nodes())));
  }

  /** Takes some nodes out of a cluster. */
  void release(InstanceCluster cluster, Set<NodeId> leaving) {
    cluster.nodes().stream()
        .filter(leaving::contains)
        .forEach(
            node ->
                annotate(
                    node,
                    old -> old.without(Attributes.CLUSTER).without(Attributes.CLUSTER_CONFIRMED)));
    clusters.put(
        cluster.clusterId(),
        new InstanceCluster(
            cluster.clusterId(),
            cluster.nodes().stream().filter(node -> !leaving.contains(node)).toList(),
            cluster.confirmed(),
            cluster.proposed()));
  }

  /** Emits only what is not as it was. */
  <R> Decision<R> reply(@Nullable BlobHash regions, R result) {
    List<AnnotatedNode> annotated =
        nodes.entrySet().stream()
            .filter(node -> !node.getValue().equals(graph.attributes(node.getKey())))
            .map(node -> new AnnotatedNode(node.getKey(), node.getValue()))
            .toList();
    List<InstanceCluster> changed =
        clusters.values().stream()
            .filter(cluster -> !cluster.equals(graph.clusters().get(cluster.clusterId())))
            .toList();
    return Decision.emit(
        List.of(new GraphEvent.GraphEdited(sessionId, annotated, changed, regions)), result);
  }
}
