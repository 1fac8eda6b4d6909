package io.scenelog.reconstruct.session;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.scenelog.contracts.graph.AnnotatedNode;
import io.scenelog.contracts.graph.InstanceCluster;
import io.scenelog.contracts.graph.NodeCounts;
import io.scenelog.contracts.graph.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A session on disk. It has no id, time or key, so it depends on the graph's state alone. A stored
 * format.
 *
 * @param regions the content of the graph's blob, so that its nodes mean the same on any server
 * @param foundRegions the same before any pass, if a pass has changed a fit
 */
@JsonIgnoreProperties(ignoreUnknown = true)
record SessionFile(
    int format,
    @Nullable Subject geometry,
    @Nullable NodeCounts topologyCounts,
    @Nullable List<AnnotatedNode> annotatedNodes,
    @Nullable List<InstanceCluster> instanceClusters,
    byte @Nullable [] regions,
    byte @Nullable [] foundRegions) {
  static final int FORMAT = 1;
}
