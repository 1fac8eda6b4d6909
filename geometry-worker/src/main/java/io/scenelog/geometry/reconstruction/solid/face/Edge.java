package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.curve.Arc;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import org.jspecify.annotations.Nullable;

/** An arc between two vertices, which the faces on both its sides share. */
final class Edge {
  final Arc arc;
  final Vertex start;
  final Vertex end;

  /** What it is a piece of. A seam or a pole is a piece of nothing. */
  final @Nullable Border border;

  Edge(Arc arc, Vertex start, Vertex end, @Nullable Border border) {
    this.arc = arc;
    this.start = start;
    this.end = end;
    this.border = border;
  }

  /** An edge that is one point in space, but spans an angle in its face's parameters. */
  static Edge pole(Vertex vertex, double angle) {
    return new Edge(
        new Arc(new Curve.Line(vertex.point(), Vec3.ZERO), 0, angle), vertex, vertex, null);
  }

  boolean isPole() {
    return arc.curve() instanceof Curve.Line line && line.direction().equals(Vec3.ZERO);
  }
}
