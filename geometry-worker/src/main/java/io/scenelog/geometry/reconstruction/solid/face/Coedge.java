package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * An edge as one face runs along it.
 *
 * @param times parameters of the edge's curve, in the order that they are passed
 * @param places where the edge is on the face's chart at those times
 */
@SuppressWarnings("ArrayRecordComponent") // Coedges are never compared.
record Coedge(Edge edge, boolean reversed, double[] times, List<Vec3> places) {
  /** One that is a straight line on the chart, given in the edge's own direction. */
  static Coedge straight(Edge edge, Vec3 start, Vec3 end) {
    return new Coedge(
        edge, false, new double[] {edge.arc.first(), edge.arc.last()}, List.of(start, end));
  }

  static Coedge pole(Vertex vertex, Vec3 from, double angle) {
    return straight(Edge.pole(vertex, Math.abs(angle)), from, from.plus(Vec3.X.times(angle)));
  }

  Vertex from() {
    return reversed ? edge.end : edge.start;
  }

  Vertex to() {
    return reversed ? edge.start : edge.end;
  }

  Coedge backward() {
    double[] back = new double[times.length];
    Arrays.setAll(back, index -> times[times.length - 1 - index]);
    return new Coedge(edge, !reversed, back, places.reversed());
  }

  Coedge moved(Vec3 by) {
    return new Coedge(edge, reversed, times, places.stream().map(by::plus).toList());
  }
}
