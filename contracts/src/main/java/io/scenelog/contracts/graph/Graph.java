package io.scenelog.contracts.graph;

import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.selection.ElementKind;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * One session. A node is in at most one cluster.
 *
 * @param body the body that it was opened on, unless it was imported
 * @param found a blob of the mesh's regions as they were first fitted, from which each pass starts
 * @param regions a blob of the mesh's regions and their latest fits; a solid has none before its
 *     first pass
 */
public record Graph(
    @Nullable BodyKey body,
    @Nullable Subject subject,
    NodeCounts counts,
    @Nullable BlobHash found,
    @Nullable BlobHash regions,
    PSortedMap<NodeId, Attributes> nodes,
    PSortedMap<String, InstanceCluster> clusters) {

  public static Graph opened(
      @Nullable BodyKey body,
      @Nullable Subject subject,
      NodeCounts counts,
      @Nullable BlobHash regions) {
    return new Graph(body, subject, counts, regions, regions, TreePMap.empty(), TreePMap.empty());
  }

  public Attributes attributes(NodeId node) {
    return nodes.getOrDefault(node, Attributes.NONE);
  }

  public void require(NodeId node) {
    int count = counts.of(node.kind());
    if (node.index() >= count) {
      throw new Refusal(
          NOT_FOUND,
          "There is no %s. This graph has %d of that kind, counted from 0.",
          node,
          count);
    }
  }

  /** The regions to work on, which need the geometry. */
  public FittedRegions fitted() {
    if (subject == null) {
      throw new Refusal(
          NOT_FOUND,
          "This session's file does not say what geometry it was made on, so nothing can be fitted. Open a new session on the body.");
    }
    return new FittedRegions(subject, regions);
  }

  /** The faces whose attributes pass a test. */
  public List<Integer> faces(Predicate<Attributes> test) {
    return nodes.entrySet().stream()
        .filter(node -> node.getKey().kind() == ElementKind.FACE && test.test(node.getValue()))
        .map(node -> node.getKey().index())
        .toList();
  }

  public Graph apply(GraphEvent.GraphEdited edit) {
    PSortedMap<NodeId, Attributes> annotated = nodes;
    for (AnnotatedNode node : edit.nodes()) {
      annotated =
          node.attributes().values().isEmpty()
              ? annotated.minus(node.node())
              : annotated.plus(node.node(), node.attributes());
    }
    PSortedMap<String, InstanceCluster> grouped = clusters;
    for (InstanceCluster cluster : edit.clusters()) {
      grouped =
          cluster.nodes().isEmpty()
              ? grouped.minus(cluster.clusterId())
              : grouped.plus(cluster.clusterId(), cluster);
    }
    return new Graph(
        body,
        subject,
        counts,
        found,
        edit.regions() == null ? regions : edit.regions(),
        annotated,
        grouped);
  }
}
