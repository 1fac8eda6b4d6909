package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An angle at which a face that goes all the way round could be cut open, and what that costs. */
final class SeamPlace {
  private static final int EVEN_CANDIDATES = 37;
  private static final int VERTEX_CANDIDATES = 24;
  private static final int BISECTIONS = 50;

  /** The angle by which a seam should miss the vertices and the turning points that it passes. */
  private static final double BERTH = 0.05;

  // In new vertices: the costs of any crossing, of the closest shave, and of running along an edge.
  private static final double CROSSING = 2;
  private static final double SHAVE = 20;
  private static final double GRAZE = 1000;

  /** A step of a coedge, and how far round its start is. */
  private record Step(Coedge coedge, int index, double along, boolean vertex) {}

  private final double angle;
  private final List<Step> crossed = new ArrayList<>();

  private double cost;

  private SeamPlace(double angle, List<List<Step>> loops, double snap) {
    this.angle = angle;
    loops.forEach(loop -> weigh(loop, snap));
  }

  /** The cheapest place. A vertex within the snap, an angle, counts as being on the seam. */
  static SeamPlace best(List<Loop> loops, Winding winding, double snap) {
    List<List<Step>> steps = loops.stream().map(loop -> steps(loop, winding)).toList();
    double[] vertices =
        steps.stream()
            .flatMap(List::stream)
            .filter(Step::vertex)
            .mapToDouble(Step::along)
            .toArray();
    int tried = Math.min(vertices.length, VERTEX_CANDIDATES);
    return DoubleStream.concat(
            IntStream.range(0, tried)
                .mapToDouble(index -> vertices[index * vertices.length / tried]),
            Arrays.stream(Curve.steps(0, Math.TAU, EVEN_CANDIDATES)))
        .mapToObj(angle -> new SeamPlace(angle, steps, snap))
        .min(Comparator.comparingDouble(place -> place.cost))
        .orElseThrow();
  }

  double angle() {
    return angle;
  }

  /** Gives the borders a vertex wherever the seam meets them. */
  void splitBorders(Chart chart, Winding winding) {
    for (Step step : crossed) {
      Coedge coedge = step.coedge;
      double before = coedge.times()[step.index];
      double after = coedge.times()[step.index + 1];
      for (int bisection = 0; bisection < BISECTIONS; bisection++) {
        double middle = (before + after) / 2;
        Vec3 place = chart.place(coedge.edge().arc.curve().at(middle), Vec3.ZERO);
        if ((past(winding.along(place)) < 0) == (past(step.along) < 0)) {
          before = middle;
        } else {
          after = middle;
        }
      }
      if (coedge.edge().border != null) {
        coedge.edge().border.split(before);
      }
    }
  }

  private static List<Step> steps(Loop loop, Winding winding) {
    List<Step> steps = new ArrayList<>();
    for (Coedge coedge : loop.coedges()) {
      Border border = coedge.edge().border;
      for (int index = 0; index < coedge.times().length - 1; index++) {
        boolean vertex = index == 0 && (border == null || !border.unanchored());
        steps.add(new Step(coedge, index, winding.along(coedge.places().get(index)), vertex));
      }
    }
    return steps;
  }

  private double past(double along) {
    double past = along - angle;
    return past - Math.TAU * Math.rint(past / Math.TAU);
  }

  private void weigh(List<Step> loop, double snap) {
    for (int index = 0; index < loop.size(); index++) {
      Step step = loop.get(index);
      Step following = loop.get((index + 1) % loop.size());
      double before = past(loop.get((index + loop.size() - 1) % loop.size()).along);
      double here = past(step.along);
      double after = past(following.along);
      if (step.vertex && Math.abs(here) <= snap) {
        boolean through = before * after < 0 && Math.min(Math.abs(before), Math.abs(after)) > snap;

        cost += through ? CROSSING : GRAZE;
        continue;
      }
      if (step.vertex || (here - before) * (after - here) <= 0) {
        cost += SHAVE * Math.max(0, 1 - Math.abs(here) / BERTH);
      }
      boolean endsOnSeam = following.vertex && Math.abs(after) <= snap;
      if ((here < 0) != (after < 0) && Math.abs(after - here) < Math.PI && !endsOnSeam) {
        crossed.add(step);

        cost += CROSSING + 1;
      }
    }
  }
}
