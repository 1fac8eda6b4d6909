package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Revolved;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Cuts a face open along an angle, where its loops already have vertices, and closes them there.
 */
final class Seam {
  /** Where a loop leaves the chart on one side and comes back on the other, between two coedges. */
  private record Crossing(int arriving, int leaving, boolean forward, double level) {}

  private final Revolved chart;
  private final Winding winding;
  private final double angle;
  private final List<Coedge> coedges = new ArrayList<>();
  private final List<Integer> next = new ArrayList<>();
  private final List<Crossing> crossings = new ArrayList<>();

  Seam(Revolved chart, Winding winding, double angle) {
    this.chart = chart;
    this.winding = winding;
    this.angle = angle;
  }

  /** The loops of the opened face, or none if the loops do not bound one. */
  List<Loop> open(List<Loop> loops) {
    loops.forEach(loop -> add(loop.coedges()));
    crossings.sort(Comparator.comparingDouble(Crossing::level));
    boolean openBelow = crossings.isEmpty() || !crossings.getFirst().forward;
    boolean openAbove = crossings.isEmpty() || crossings.getLast().forward;
    if ((openBelow && !addPole(-1)) || (openAbove && !addPole(1))) {
      return List.of();
    }
    crossings.sort(Comparator.comparingDouble(Crossing::level));
    for (int index = 0; index + 1 < crossings.size(); index += 2) {
      if (!crossings.get(index).forward || crossings.get(index + 1).forward) {
        return List.of();
      }
      stitch(crossings.get(index), crossings.get(index + 1));
    }
    return crossings.size() % 2 == 0 ? loops() : List.of();
  }

  /** Takes a loop in, with every coedge in the turn after the seam. */
  private void add(List<Coedge> loop) {
    int first = coedges.size();
    for (Coedge coedge : loop) {
      double middle = coedge.places().stream().mapToDouble(winding::along).average().orElseThrow();
      coedges.add(coedge.moved(winding.shiftInto(angle, middle)));
      next.add(first + (coedges.size() - first) % loop.size());
    }
    for (int index = first; index < coedges.size(); index++) {
      Vec3 end = coedges.get(index).places().getLast();
      double jump = winding.along(end.minus(coedges.get(next.get(index)).places().getFirst()));
      if (Math.abs(jump) > Math.PI) {
        crossings.add(new Crossing(index, next.get(index), jump > 0, end.dot(winding.left())));
      }
    }
  }

  /** Closes the face off with the pole below (-1) or above (1) it, if the surface has one. */
  private boolean addPole(int direction) {
    OptionalDouble level =
        chart.profile().pole(crossings.isEmpty() ? 0 : crossings.getFirst().level, direction);
    if (winding == Winding.V || level.isEmpty()) {
      return false;
    }
    var from = new Vec3(direction < 0 ? angle : angle + Math.TAU, level.getAsDouble(), 0);
    add(List.of(Coedge.pole(new Vertex(chart.at(from)), from, -direction * Math.TAU)));
    return true;
  }

  /** The face lies between two crossings. Its loop runs up the far side and down the near one. */
  private void stitch(Crossing lower, Crossing upper) {
    Vec3 from = winding.forward().times(angle).plus(winding.left().times(lower.level));
    Vec3 to = winding.forward().times(angle).plus(winding.left().times(upper.level));
    var edge =
        new Edge(
            chart.between(from, to),
            coedges.get(lower.arriving).to(),
            coedges.get(upper.arriving).to(),
            null);
    Coedge near = Coedge.straight(edge, from, to);
    insert(near.moved(winding.forward().times(Math.TAU)), lower.arriving, upper.leaving);
    insert(near.backward(), upper.arriving, lower.leaving);
  }

  private void insert(Coedge coedge, int after, int before) {
    next.set(after, coedges.size());
    coedges.add(coedge);
    next.add(before);
  }

  private List<Loop> loops() {
    List<Loop> loops = new ArrayList<>();
    boolean[] seen = new boolean[coedges.size()];
    for (int first = 0; first < seen.length; first++) {
      List<Coedge> loop = new ArrayList<>();
      for (int index = first; !seen[index]; index = next.get(index)) {
        seen[index] = true;
        loop.add(coedges.get(index));
      }
      if (!loop.isEmpty()) {
        loops.add(new Loop(loop));
      }
    }
    return loops;
  }
}
