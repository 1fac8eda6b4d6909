package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import io.scenelog.geometry.reconstruction.solid.chart.Revolved;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Coedges in a closed row with their face on the left, and no jump on the chart within the row. */
record Loop(List<Coedge> coedges) {
  /** Lays a row of borders out on a chart. A vertex within a distance of the axis is a pole. */
  static Loop of(List<Border.Side> sides, Chart chart, double nearAxis) {
    List<Coedge> coedges = new ArrayList<>();
    Predicate<Vertex> onAxis =
        vertex ->
            chart instanceof Revolved revolved
                && revolved.distanceToAxis(vertex.point()) < nearAxis;
    Vec3 last = Vec3.ZERO;
    for (Border.Side side : sides) {
      for (Edge edge : side.reversed() ? side.border().edges().reversed() : side.border().edges()) {
        Coedge coedge = laid(edge, side.reversed(), chart, last, onAxis);
        if (!coedges.isEmpty() && onAxis.test(coedge.from())) {
          coedge = coedge.moved(roundPole(coedges, coedge));
        }
        coedges.add(coedge);
        last = coedge.places().getLast();
      }
    }
    if (onAxis.test(coedges.getFirst().from())) {
      roundPole(coedges, coedges.getFirst());
    }
    return new Loop(coedges);
  }

  private static Coedge laid(
      Edge edge, boolean reversed, Chart chart, Vec3 near, Predicate<Vertex> onAxis) {
    boolean atPole = onAxis.test(edge.start) || onAxis.test(edge.end);
    double[] stations = edge.arc.stations();
    double[] times =
        atPole && stations.length == 2 ? Curve.steps(stations[0], stations[1], 2) : stations;
    Vec3[] places = new Vec3[times.length];
    int last = times.length - 1;
    Vec3 previous = near;
    for (int step = 0; step <= last; step++) {
      int index = reversed ? last - step : step;
      places[index] = chart.place(edge.arc.curve().at(times[index]), previous);
      boolean pole = atPole && index % last == 0 && onAxis.test(index == 0 ? edge.start : edge.end);
      previous = pole ? new Vec3(previous.x(), places[index].y(), 0) : places[index];
    }
    // A pole has every u, and the edge keeps the one that it comes in with.
    if (onAxis.test(edge.start)) {
      places[0] = new Vec3(places[1].x(), places[0].y(), 0);
    }
    if (onAxis.test(edge.end)) {
      places[last] = new Vec3(places[last - 1].x(), places[last].y(), 0);
    }
    var forward = new Coedge(edge, false, times, List.of(places));
    return reversed ? forward.backward() : forward;
  }

  /** Adds the way round a pole to the next coedge, and returns how far that must move to follow. */
  private static Vec3 roundPole(List<Coedge> before, Coedge next) {
    List<Vec3> arriving = before.getLast().places();
    Vec3 pole = arriving.getLast();
    double way = pole.y() < arriving.get(arriving.size() - 2).y() ? 1 : -1;
    double jump = next.places().getFirst().x() - pole.x();
    double angle = way * (way * jump - Math.TAU * Math.floor(way * jump / Math.TAU));
    before.add(Coedge.pole(next.from(), pole, angle));
    return Vec3.X.times(angle - jump);
  }

  /** Parts it wherever it comes back to a vertex, but for the far side of a seam or a pole. */
  List<Loop> simple(Chart chart) {
    List<Loop> loops = new ArrayList<>();
    List<Coedge> open = new ArrayList<>();
    Map<Vertex, Integer> passed = new HashMap<>();
    for (Coedge coedge : coedges) {
      Integer earlier = passed.get(coedge.from());
      if (earlier != null && closes(open.subList(earlier, open.size()), chart)) {
        List<Coedge> closed = open.subList(earlier, open.size());
        loops.add(new Loop(List.copyOf(closed)));
        closed.forEach(gone -> passed.remove(gone.from()));
        closed.clear();
      }
      passed.put(coedge.from(), open.size());
      open.add(coedge);
    }
    loops.add(new Loop(open));
    return loops;
  }

  private static boolean closes(List<Coedge> row, Chart chart) {
    return !(chart instanceof Revolved)
        || (row.stream().noneMatch(coedge -> coedge.edge().isPole())
            && row.getFirst().places().getFirst().distance(row.getLast().places().getLast())
                < Math.PI);
  }

  /** The corners of the loop as a polygon on the chart. */
  List<Vec3> places() {
    List<Vec3> places = new ArrayList<>();
    coedges.forEach(
        coedge -> places.addAll(coedge.places().subList(0, coedge.places().size() - 1)));
    return places;
  }

  /** How often it goes round, forward. */
  long turns(Winding winding) {
    Vec3 drift = coedges.getLast().places().getLast().minus(coedges.getFirst().places().getFirst());
    return Math.round(winding.along(drift) / Math.TAU);
  }

  /** On the chart: positive around a face, and negative around a hole. */
  double area() {
    List<Vec3> places = places();
    double twice = 0;
    for (int index = 2; index < places.size(); index++) {
      twice +=
          places
              .get(index - 1)
              .minus(places.getFirst())
              .cross(places.get(index).minus(places.getFirst()))
              .z();
    }
    return twice / 2;
  }

  DoubleSummaryStatistics range(Winding winding) {
    return coedges.stream()
        .flatMap(coedge -> coedge.places().stream())
        .mapToDouble(winding::along)
        .summaryStatistics();
  }

  /** Judged between the other's vertices, since the two may touch at one. */
  boolean surrounds(Loop other) {
    List<Vec3> first = other.coedges.getFirst().places();
    Vec3 place = first.get(0).plus(first.get(1)).times(0.5);
    List<Vec3> places = places();
    boolean inside = false;
    Vec3 from = places.getLast();
    for (Vec3 to : places) {
      if ((from.y() > place.y()) != (to.y() > place.y())) {
        inside ^= (to.minus(from).cross(place.minus(from)).z() > 0) == (to.y() > from.y());
      }
      from = to;
    }
    return inside;
  }

  Loop moved(Vec3 by) {
    return by.length() == 0
        ? this
        : new Loop(coedges.stream().map(coedge -> coedge.moved(by)).toList());
  }
}
