package io.scenelog.contracts.graph;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Event;
import io.scenelog.contracts.manifest.BodyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A change to a scene's reconstruction sessions. */
public sealed interface GraphEvent extends Event {
  String sessionId();

  /** Starts a session with nothing written on it, in place of any of that id. */
  record GraphOpened(
      String sessionId,
      @Nullable BodyKey body,
      @Nullable Subject subject,
      NodeCounts counts,
      @Nullable BlobHash regions)
      implements GraphEvent {}

  /**
   * Replaces some nodes' attributes and some clusters. One left empty goes.
   *
   * @param regions the new fits, after a pass
   */
  record GraphEdited(
      String sessionId,
      List<AnnotatedNode> nodes,
      List<InstanceCluster> clusters,
      @Nullable BlobHash regions)
      implements GraphEvent {}
}
