package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import io.scenelog.geometry.reconstruction.solid.curve.Arc;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import io.scenelog.geometry.reconstruction.solid.curve.Spline;
import io.scenelog.geometry.reconstruction.surface.Axes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An edge's curve in the parameters of one of its faces, and how far the two are apart. */
final class Trace {
  /** OCCT's check compares the two at the ends of so many equal steps. */
  private static final int CHECKED_STEPS = 22;

  private static final int FEWEST_SPANS = 4;
  private static final int MOST_HALVINGS = 5;

  /** A trace is good enough if it adds no more than this share to the gap that is there anyway. */
  private static final double ADDED_GAP = 0.2;

  private final Chart chart;
  private final Arc arc;
  private final double precision;
  private double[] times;
  private List<Vec3> places;
  private Curve curve;

  Trace(Chart chart, Coedge coedge, double precision) {
    Coedge forward = coedge.reversed() ? coedge.backward() : coedge;
    this.chart = chart;
    this.arc = coedge.edge().arc;
    this.precision = precision;
    this.times = new double[] {arc.first(), arc.last()};
    this.places = List.of(forward.places().getFirst(), forward.places().getLast());
    this.curve = straight();
    if (!(chart instanceof Chart.Flat)
        && coedge.edge().border != null
        && !probes().allMatch(this::close)) {
      bend(forward);
    }
  }

  Form form() {
    if (chart instanceof Chart.Flat) {
      return Form.NONE;
    }
    return times.length == 2 && !(curve instanceof Curve.Line)
        ? Form.spline(1, times, places)
        : curve.form();
  }

  /** The point of the surface that stands for the edge's at a time. */
  Vec3 at(double t) {
    return chart instanceof Chart.Flat ? foot(t) : chart.at(curve.at(t));
  }

  double gap() {
    return probes().map(t -> at(t).distance(arc.curve().at(t))).max().orElseThrow();
  }

  private DoubleStream probes() {
    if (chart instanceof Chart.Flat && arc.curve() instanceof Curve.Line) {
      return Arrays.stream(times);
    }
    DoubleStream middles =
        IntStream.range(1, times.length).mapToDouble(span -> (times[span - 1] + times[span]) / 2);
    return Stream.of(
            Arrays.stream(Curve.steps(arc.first(), arc.last(), CHECKED_STEPS)),
            Arrays.stream(arc.stations()),
            middles)
        .flatMapToDouble(some -> some);
  }

  /** A line if it is passed at unit speed, which OCCT's operations handle best. */
  private Curve straight() {
    Vec3 start = places.getFirst();
    var line = new Curve.Line(Vec3.ZERO, Axes.unitOr(places.getLast().minus(start), Vec3.X));
    line = new Curve.Line(start.minus(line.at(arc.first())), line.direction());
    Vec3 end = line.at(arc.last());
    boolean unitSpeed =
        end.distance(places.getLast()) < precision
            && chart.at(end).distance(chart.at(places.getLast())) < precision;
    return unitSpeed ? line : new Spline(times, places);
  }

  private void bend(Coedge forward) {
    times = forward.times();
    places = forward.places();
    curve = new Spline(times, places);
    for (int round = 0; round < MOST_HALVINGS; round++) {
      DoubleStream.Builder moreTimes = DoubleStream.builder().add(times[0]);
      List<Vec3> morePlaces = new ArrayList<>(List.of(places.getFirst()));
      for (int span = 1; span < times.length; span++) {
        double middle = (times[span - 1] + times[span]) / 2;
        if (times.length <= FEWEST_SPANS || !close(middle)) {
          moreTimes.add(middle);
          morePlaces.add(chart.place(arc.curve().at(middle), curve.at(middle)));
        }
        moreTimes.add(times[span]);
        morePlaces.add(places.get(span));
      }
      if (morePlaces.size() == places.size()) {
        return;
      }
      times = moreTimes.build().toArray();
      places = morePlaces;
      curve = new Spline(times, places);
    }
  }

  private Vec3 foot(double t) {
    return chart.at(chart.place(arc.curve().at(t), Vec3.ZERO));
  }

  private boolean close(double t) {
    Vec3 foot = foot(t);
    return at(t).distance(foot) <= ADDED_GAP * foot.distance(arc.curve().at(t)) + precision;
  }
}
