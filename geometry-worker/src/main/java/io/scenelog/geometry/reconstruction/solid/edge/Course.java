package io.scenelog.geometry.reconstruction.solid.edge;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.curve.Arc;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import io.scenelog.geometry.reconstruction.solid.curve.SimpleArcs;
import io.scenelog.geometry.reconstruction.solid.curve.Spline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the curve of one edge from the mesh's border and the edge's two corners. */
public final class Course {
  /** So many spans tell a line, a circle and an ellipse from anything else. */
  private static final int TELLING_SPANS = 8;

  private static final int MOST_POINTS = 400;
  private static final int MOST_HALVINGS = 7;

  /** The surfaces count as meeting along the border if they do at this share of its points. */
  private static final double MOSTLY = 0.7;

  /** How far the middle of a span may be from the true edge, as a share of the span. */
  private static final double BULGE = 0.12;

  /** In slacks: how far a simple curve may be beside the points while it is on the surfaces. */
  private static final double SIDEWAYS = 20;

  private final Tolerances tolerances;
  private final Vec3 start;
  private final Vec3 end;
  private final List<Vec3> inner;

  /** The border's ends are the mesh's own, and the corners are where these have moved. */
  public Course(List<Vec3> border, Vec3 start, Vec3 end, Tolerances tolerances) {
    this.tolerances = tolerances;
    this.start = start;
    this.end = end;
    this.inner = tolerances.scan() ? smoothed(border) : border.subList(1, border.size() - 1);
  }

  public static double length(List<Vec3> points) {
    return IntStream.range(1, points.size())
        .mapToDouble(index -> points.get(index).distance(points.get(index - 1)))
        .sum();
  }

  /** The curve that follows the mesh, whatever the surfaces do. */
  public Arc asMeshed() {
    return following(inner);
  }

  /** The curve in which the surfaces meet, or one between them where they do not. */
  public Arc on(Meeting meeting) {
    List<Vec3> met =
        meeting.analytic()
            ? inner.stream().flatMap(point -> meeting.onto(point).stream()).toList()
            : List.of();
    if (!meeting.analytic() || met.size() < MOSTLY * inner.size()) {
      return following(inner.stream().map(meeting::between).toList());
    }
    List<Vec3> points = withCorners(met);
    // Tangent surfaces may stand a little apart all along, which no point between them can mend.
    double usual =
        met.isEmpty()
            ? 0
            : met.stream().mapToDouble(meeting::gap).sorted().toArray()[met.size() / 2];
    Predicate<Vec3> onEdge = point -> meeting.gap(point) <= 2 * (usual + tolerances.slack());
    return simple(meeting, points)
        .orElseGet(
            () -> {
              List<Vec3> telling =
                  halved(points, meeting, onEdge, (count, _) -> count <= TELLING_SPANS);
              return simple(meeting, telling)
                  .orElseGet(
                      () ->
                          Spline.through(
                              halved(
                                  telling,
                                  meeting,
                                  onEdge,
                                  (count, gap) ->
                                      count < MOST_POINTS
                                          && gap > tolerances.precision() + 2 * usual)));
            });
  }

  /** A line or a conic by the points that is no further off the surfaces than they are. */
  private Optional<Arc> simple(Meeting meeting, List<Vec3> points) {
    double allowed =
        points.stream().mapToDouble(meeting::gap).max().orElseThrow() + tolerances.slack();
    return SimpleArcs.through(points, (index, instead) -> permits(meeting, points, index, instead))
        .filter(
            arc ->
                Arrays.stream(Curve.steps(arc.first(), arc.last(), TELLING_SPANS))
                    .allMatch(t -> meeting.gap(arc.curve().at(t)) <= allowed));
  }

  private boolean permits(Meeting meeting, List<Vec3> points, int index, Vec3 instead) {
    boolean corner = index == 0 || index == points.size() - 1;
    Vec3 point = points.get(index);
    return instead.distance(point) <= (corner ? 1 : SIDEWAYS) * tolerances.slack()
        && meeting.gap(instead) <= meeting.gap(point) + tolerances.slack();
  }

  private Arc following(List<Vec3> way) {
    List<Vec3> points = withCorners(way);
    return SimpleArcs.through(
            points, (index, instead) -> instead.distance(points.get(index)) <= tolerances.slack())
        .orElseGet(() -> Spline.through(points));
  }

  /** Adds points of the edge in the middle of spans, as long as their count and gap call for it. */
  private static List<Vec3> halved(
      List<Vec3> given,
      Meeting meeting,
      Predicate<Vec3> onEdge,
      BiPredicate<Integer, Double> wanted) {
    List<Vec3> points = given;
    for (int round = 0;
        round < MOST_HALVINGS && length(points) > 0 && wanted.test(points.size(), Double.MAX_VALUE);
        round++) {
      var spline = (Spline) Spline.through(points).curve();
      List<Vec3> more = new ArrayList<>(List.of(points.getFirst()));
      int count = points.size();
      for (int span = 0; span < count - 1; span++) {
        Vec3 from = points.get(span);
        Vec3 to = points.get(span + 1);
        if (onEdge.test(from) && onEdge.test(to)) {
          Vec3 guess = spline.middleOf(span);
          meeting
              .exact(guess, BULGE * from.distance(to))
              .filter(
                  point ->
                      point.distance(guess) < BULGE * from.distance(to)
                          && wanted.test(count, meeting.gap(guess)))
              .ifPresent(more::add);
        }
        more.add(to);
      }
      if (more.size() == count) {
        break;
      }
      points = more;
    }
    return points;
  }

  /** Leaves out what would make the curve stall or, in a scan, turn back on itself. */
  private List<Vec3> withCorners(List<Vec3> way) {
    double least = tolerances.scan() ? length(way) / Math.max(1, 3 * way.size()) : 0;
    least = Math.max(least, tolerances.precision());
    List<Vec3> points = new ArrayList<>(List.of(start));
    for (int index = 0; index < way.size(); index++) {
      Vec3 point = way.get(index);
      if (point.distance(points.getLast()) > least
          && ahead(points.getLast(), point, heading(way, index))) {
        points.add(point);
      }
    }
    while (points.size() > 1
        && (end.distance(points.getLast()) <= least
            || !ahead(points.getLast(), end, heading(way, way.lastIndexOf(points.getLast()))))) {
      points.removeLast();
    }
    points.add(end);
    return points;
  }

  private boolean ahead(Vec3 from, Vec3 to, Vec3 heading) {
    return !tolerances.scan() || to.minus(from).dot(heading) > 0;
  }

  private Vec3 heading(List<Vec3> way, int index) {
    return way.size() == 1
        ? end.minus(start)
        : way.get(Math.min(index + 1, way.size() - 1)).minus(way.get(Math.max(index - 1, 0)));
  }

  /** The means of short runs of a jagged border. */
  private List<Vec3> smoothed(List<Vec3> border) {
    int count = border.size() - 2;
    int runs =
        Math.min(
            count,
            Math.max(
                start.equals(end) ? TELLING_SPANS : 0,
                (int) (2 * length(border) / tolerances.reach())));
    return IntStream.range(0, runs)
        .mapToObj(
            run ->
                border.subList(
                    1 + (int) ((long) run * count / runs), 1 + (int) ((run + 1L) * count / runs)))
        .map(run -> run.stream().reduce(Vec3.ZERO, Vec3::plus).times(1. / run.size()))
        .toList();
  }
}
