package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.curve.Arc;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The curve between two faces, in as many edges as the seams that end on it make. */
public final class Border {
  /** A border in a loop that has its face on the left, seen from outside the material. */
  public record Side(Border border, boolean reversed) {}

  private final int chain;
  private final List<Edge> edges = new ArrayList<>(1);

  /** A whole circle or ellipse without a corner has its vertex wherever the first seam needs it. */
  private boolean unanchored;

  /** The chain is the caller's number for it. */
  public Border(int chain, Arc arc, Vertex start, Vertex end) {
    this.chain = chain;
    edges.add(new Edge(arc, start, end, this));
  }

  public static Border ring(int chain, Arc arc) {
    var vertex = new Vertex(arc.curve().at(arc.first()));
    var ring = new Border(chain, arc, vertex, vertex);
    ring.unanchored = arc.curve() instanceof Curve.Conic;
    return ring;
  }

  int chain() {
    return chain;
  }

  List<Edge> edges() {
    return edges;
  }

  boolean unanchored() {
    return unanchored;
  }

  /** The axis, if this is a whole circle. */
  Optional<Vec3> axis() {
    return edges.getFirst().start.equals(edges.getLast().end)
            && edges.getFirst().arc.curve() instanceof Curve.Conic circle
        ? Optional.of(circle.frame().z())
        : Optional.empty();
  }

  /** Puts a vertex at a parameter of the curve. */
  void split(double parameter) {
    Arc whole = edges.getFirst().arc;
    double t = parameter < whole.first() ? parameter + Math.TAU : parameter;
    var vertex = new Vertex(whole.curve().at(t));
    if (unanchored) {
      unanchored = false;
      edges.set(0, new Edge(new Arc(whole.curve(), t, t + Math.TAU), vertex, vertex, this));
      return;
    }
    for (int index = 0; index < edges.size(); index++) {
      Edge edge = edges.get(index);
      if (edge.arc.first() < t && t < edge.arc.last()) {
        edges.set(
            index, new Edge(new Arc(whole.curve(), edge.arc.first(), t), edge.start, vertex, this));
        edges.add(
            index + 1,
            new Edge(new Arc(whole.curve(), t, edge.arc.last()), vertex, edge.end, this));
        return;
      }
    }
  }
}
