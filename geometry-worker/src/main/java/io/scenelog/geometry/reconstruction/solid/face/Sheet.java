package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import io.scenelog.geometry.reconstruction.solid.chart.Charts;
import io.scenelog.geometry.reconstruction.solid.chart.Profile;
import io.scenelog.geometry.reconstruction.solid.chart.Revolved;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A region on its surface. Making one puts vertices on its borders where its seam needs them, so
 * all sheets are made before any is asked for its faces.
 */
public final class Sheet {
  /** A face whose only loops are holes covers at least this share of its sphere or torus. */
  private static final double NEARLY_WHOLE = 0.3;

  private final List<List<Border.Side>> outline;
  private final boolean reversed;
  private final Tolerances tolerances;
  private Chart chart;

  /** The ways in which it goes all the way round. The seam is at u = 0, and at this v. */
  private final Set<Winding> windings = EnumSet.noneOf(Winding.class);

  private double vSeam;

  /** The area is that of the region's triangles. */
  public Sheet(Support support, List<List<Border.Side>> loops, double area, Tolerances tolerances) {
    this.reversed = support instanceof Support.Analytic analytic && !analytic.outward();
    this.outline = reversed ? loops.stream().map(Sheet::backward).toList() : loops;
    this.tolerances = tolerances;
    List<Border> borders = loops.stream().flatMap(List::stream).map(Border.Side::border).toList();
    List<Vec3> axes = borders.stream().flatMap(border -> border.axis().stream()).toList();
    this.chart = Charts.of(support, points(borders), axes, tolerances.slack());
    if (chart instanceof Revolved revolved) {
      findWindings(revolved, area);
      placeSeams(revolved);
    }
  }

  /** Usually one face, and none if the borders do not enclose the region on this surface. */
  public List<Face> faces() {
    List<Loop> loops = closedLoops();
    List<List<Loop>> faces = new ArrayList<>();
    loops.stream()
        .filter(loop -> loop.area() > 0)
        .forEach(outer -> faces.add(new ArrayList<>(List.of(outer))));
    if (faces.size() > 1 && windings.isEmpty()) {
      return List.of();
    }
    for (Loop hole : loops.stream().filter(loop -> !(loop.area() > 0)).toList()) {
      Optional<List<Loop>> around =
          faces.stream()
              .filter(face -> faces.size() == 1 || face.getFirst().surrounds(hole))
              .findFirst();
      if (around.isEmpty()) {
        return List.of();
      }
      around.get().add(hole);
    }
    return faces.stream().map(face -> new Face(chart, reversed, face)).toList();
  }

  /** The chains of the borders that cross each other, or of loops that are turned inside out. */
  public Set<Integer> tangled() {
    List<Loop> closed = closedLoops();
    return Tangles.in(closed.isEmpty() ? loops() : closed, !closed.isEmpty() && windings.isEmpty());
  }

  /** Loops that close on the chart and do not touch themselves, which is how OCCT wants them. */
  private List<Loop> closedLoops() {
    return opened().stream().flatMap(loop -> loop.simple(chart).stream()).toList();
  }

  private List<Loop> opened() {
    List<Loop> loops = loops();
    if (!(chart instanceof Revolved revolved)) {
      return loops;
    }
    if (windings.size() == 2) {
      loops = withRims(revolved, loops);
    } else {
      for (Winding winding :
          revolved.profile().closed() ? EnumSet.allOf(Winding.class) : EnumSet.of(Winding.U)) {
        if (loops.stream().anyMatch(loop -> loop.turns(winding) != 0)
            && !windings.contains(winding)) {
          return List.of();
        }
        loops = windings.contains(winding) ? loops : gathered(loops, winding);
      }
    }
    if (windings.isEmpty()) {
      return loops;
    }
    return (windings.contains(Winding.U)
            ? new Seam(revolved, Winding.U, 0)
            : new Seam(revolved, Winding.V, vSeam))
        .open(loops);
  }

  private List<Loop> loops() {
    return outline.stream().map(sides -> Loop.of(sides, chart, tolerances.nearAxis())).toList();
  }

  private void findWindings(Revolved revolved, double area) {
    List<Loop> loops = loops();
    if (loops.stream().anyMatch(loop -> loop.turns(Winding.U) != 0)) {
      windings.add(Winding.U);
    } else if (revolved.profile().closed()
        && loops.stream().anyMatch(loop -> loop.turns(Winding.V) != 0)) {
      windings.add(Winding.V);
    } else if (revolved.profile() instanceof Profile.Round(double major, double minor)
        && loops.stream().noneMatch(loop -> loop.area() > 0)
        && area > NEARLY_WHOLE * Math.TAU * minor * Math.max(2 * minor, Math.TAU * major)) {
      windings.addAll(major > minor ? EnumSet.allOf(Winding.class) : EnumSet.of(Winding.U));
    }
  }

  private void placeSeams(Revolved revolved) {
    if (windings.contains(Winding.V)) {
      vSeam = cut(Winding.V);
    }
    if (windings.contains(Winding.U)) {
      chart = revolved.turned(cut(Winding.U));
    } else if (!outline.isEmpty()) {
      DoubleSummaryStatistics range = anchor(loops(), Winding.U).range(Winding.U);
      chart = revolved.turned((range.getMin() + range.getMax()) / 2 - Math.PI);
    }
  }

  private double cut(Winding winding) {
    List<Loop> loops = loops();
    double radius =
        loops.stream()
            .flatMap(loop -> loop.coedges().stream())
            .mapToDouble(
                coedge ->
                    coedge
                        .from()
                        .point()
                        .distance(chart.at(coedge.places().getFirst().plus(winding.forward()))))
            .max()
            .orElse(tolerances.size());
    SeamPlace place = SeamPlace.best(loops, winding, tolerances.precision() / radius);
    place.splitBorders(chart, winding);
    return place.angle();
  }

  /** The loop that all others follow in a way that the face does not go round. */
  private Loop anchor(List<Loop> loops, Winding way) {
    Winding other = way == Winding.U ? Winding.V : Winding.U;
    long first = Math.round(way.along(other.left()));
    return loops.stream()
        .filter(loop -> windings.contains(other) && loop.turns(other) == first)
        .findFirst()
        .orElseGet(() -> Collections.max(loops, Comparator.comparingDouble(Loop::area)));
  }

  /** Moves the loops by whole turns so that they lie together, starting in the first turn. */
  private List<Loop> gathered(List<Loop> loops, Winding way) {
    if (loops.isEmpty()) {
      return loops;
    }
    Loop anchor = anchor(loops, way);
    DoubleSummaryStatistics range = anchor.range(way);
    Vec3 shift = way.shiftInto(0, (range.getMin() + range.getMax()) / 2);
    double start = range.getMin() + way.along(shift);
    return loops.stream()
        .map(
            loop ->
                loop.moved(
                    loop.equals(anchor)
                        ? shift
                        : way.shiftInto(start, loop.range(way).getAverage())))
        .toList();
  }

  /** Opens a whole torus into a tube, with one circle as both its rims. No hole may lie on that. */
  private List<Loop> withRims(Revolved torus, List<Loop> holes) {
    var end = new Vec3(0, vSeam, 0);
    Vec3 start = end.plus(Vec3.X.times(Math.TAU));
    var vertex = new Vertex(torus.at(end));
    Coedge rim =
        Coedge.straight(new Edge(torus.between(start, end), vertex, vertex, null), start, end);
    List<Loop> loops = new ArrayList<>();
    loops.add(new Loop(List.of(rim.backward())));
    loops.add(new Loop(List.of(rim.moved(Vec3.Y.times(Math.TAU)))));
    holes.forEach(
        hole ->
            loops.add(hole.moved(Winding.V.shiftInto(vSeam, hole.range(Winding.V).getAverage()))));
    return loops;
  }

  private static List<Border.Side> backward(List<Border.Side> loop) {
    return loop.reversed().stream()
        .map(side -> new Border.Side(side.border(), !side.reversed()))
        .toList();
  }

  private static List<Vec3> points(List<Border> borders) {
    return borders.stream()
        .flatMap(border -> border.edges().stream())
        .flatMap(edge -> Arrays.stream(edge.arc.stations()).mapToObj(edge.arc.curve()::at))
        .toList();
  }
}
