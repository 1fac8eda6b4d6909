package io.scenelog.contracts.graph;

import io.scenelog.contracts.manifest.BodyId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A graph, with a page of its annotated nodes.
 *
 * @param bodyId its body's id now, or when it was opened if the body is gone
 * @param bodyChanged whether that body is gone or has other geometry by now; the graph stays with
 *     the old
 * @param instanceClusters those whose lowest node is on this page
 */
public record GraphPage(
    String sessionId,
    @Nullable BodyId bodyId,
    boolean bodyChanged,
    @Nullable String note,
    NodeCounts topologyCounts,
    List<AnnotatedNode> annotatedNodes,
    List<InstanceCluster> instanceClusters,
    int totalAnnotatedNodes,
    @Nullable String nextCursor) {}
