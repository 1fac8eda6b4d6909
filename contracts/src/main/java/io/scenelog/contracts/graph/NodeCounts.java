package io.scenelog.contracts.graph;

import io.scenelog.contracts.selection.ElementKind;

/** How many nodes of each kind a graph has. */
public record NodeCounts(int face, int edge, int vertex) {
  public int of(ElementKind kind) {
    return switch (kind) {
      case FACE -> face;
      case EDGE -> edge;
      case VERTEX -> vertex;
    };
  }
}
