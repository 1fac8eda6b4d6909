package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import io.scenelog.geometry.reconstruction.solid.chart.Revolved;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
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

  boolean surrounds(Vec3 place) {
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
