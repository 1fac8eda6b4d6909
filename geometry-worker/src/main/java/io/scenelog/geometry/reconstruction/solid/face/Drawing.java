package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.geometry.kernel.Blueprint;
import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the vertices and edges of faces, and gives each the tolerance that it is measured to
 * need.
 */
public final class Drawing {
  /** The least tolerance that OCCT knows. */
  private static final double CONFUSION = 1e-7;

  /** Leaves room for a wider gap between the points at which it was measured. */
  private static final double MARGIN = 1.25;

  /** A number, and the widest gap that was found. */
  private static final class Entry {
    private final int number;
    private double gap;

    Entry(int number) {
      this.number = number;
    }

    void cover(double found) {
      gap = Math.max(gap, found);
    }

    double tolerance() {
      return CONFUSION + MARGIN * gap;
    }
  }

  private final double precision;
  private final Map<Vertex, Entry> vertices = new LinkedHashMap<>();
  private final Map<Edge, Entry> edges = new LinkedHashMap<>();

  public Drawing(Tolerances tolerances) {
    this.precision = tolerances.precision();
  }

  public Blueprint.Face draw(Face face) {
    List<List<Blueprint.Use>> wires =
        face.loops.stream()
            .map(loop -> loop.coedges().stream().map(coedge -> use(face.chart, coedge)).toList())
            .toList();
    return new Blueprint.Face(face.chart.form(), face.reversed, wires);
  }

  /** Once all the solids' faces are drawn. */
  public Blueprint finish(List<Blueprint.Solid> solids) {
    List<Blueprint.Edge> drawnEdges = new ArrayList<>();
    edges.forEach(
        (edge, entry) -> {
          Form form = edge.isPole() ? Form.NONE : edge.arc.curve().form();
          drawnEdges.add(
              new Blueprint.Edge(
                  form,
                  edge.arc.first(),
                  edge.arc.last(),
                  entry.tolerance(),
                  entry(edge.start).number,
                  entry(edge.end).number));
        });
    List<Blueprint.Vertex> drawnVertices = new ArrayList<>();
    vertices.forEach(
        (vertex, entry) ->
            drawnVertices.add(new Blueprint.Vertex(vertex.point(), entry.tolerance())));
    return new Blueprint(drawnVertices, drawnEdges, solids);
  }

  private Blueprint.Use use(Chart chart, Coedge coedge) {
    Edge edge = coedge.edge();
    var trace = new Trace(chart, coedge, precision);
    Entry entry = edges.computeIfAbsent(edge, _ -> new Entry(edges.size()));
    entry.cover(trace.gap());
    for (boolean first : new boolean[] {true, false}) {
      Vertex vertex = first ? edge.start : edge.end;
      double t = first ? edge.arc.first() : edge.arc.last();
      double gap =
          Math.max(
              vertex.point().distance(trace.at(t)),
              vertex.point().distance(edge.arc.curve().at(t)));
      entry(vertex).cover(Math.max(gap, entry.gap));
    }
    return new Blueprint.Use(entry.number, coedge.reversed(), trace.form());
  }

  private Entry entry(Vertex vertex) {
    return vertices.computeIfAbsent(vertex, _ -> new Entry(vertices.size()));
  }
}
