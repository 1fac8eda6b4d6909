package io.scenelog.contracts.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Nodes that are copies of one feature.
 *
 * @param proposed true while it is only a pass's proposal; one that is neither that nor confirmed
 *     was rejected
 */
public record InstanceCluster(
    String clusterId, List<NodeId> nodes, boolean confirmed, @Nullable Boolean proposed) {
  public InstanceCluster {
    nodes = List.copyOf(nodes);
  }

  public boolean decided() {
    return !Boolean.TRUE.equals(proposed);
  }
}
