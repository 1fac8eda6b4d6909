package io.scenelog.geometry.reconstruction.solid.edge;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.surface.LeastSquares;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The surfaces around an edge or a corner, and the points that lie on all of them. */
public final class Meeting {

  private static final int MOST_STEPS = 12;

  /** How hard a point is held where it started, from next to not at all. A surface pulls with 1. */
  private static final double[] HOLDS = {1e-10, 1e-6, 1e-3, 0.03, 0.3};

  /** The first of the holds under which surfaces that nearly coincide cannot drag a point away. */
  private static final int FIRM = 3;

  private static final double TANGENCY_WEIGHT = 1e-2;
  private static final int TANGENCY_PROBES = 5;

  /** How far unit normals may differ at a border's vertex, and on the line, if surfaces touch. */
  private static final double DISAGREEMENT_AT_BORDER = 0.8;

  private static final double DISAGREEMENT_ON_LINE = 0.05;

  /** No border moves sideways by more than this share of the mesh's size. */
  private static final double FURTHEST = 0.05;

  private final List<Support> supports;
  private final List<Tangency> tangencies;
  private final double reach;
  private final Tolerances tolerances;

  private Meeting(
      List<Support> supports, List<Tangency> tangencies, double reach, Tolerances tolerances) {
    this.supports = supports;
    this.tangencies = tangencies;
    this.reach = reach;
    this.tolerances = tolerances;
  }

  /** Of the surfaces on the two sides of a border, which may turn out to be tangent there. */
  public static Meeting along(
      List<Vec3> border, Support left, Support right, Tolerances tolerances) {
    var crossing = new Meeting(List.of(left, right), List.of(), tolerances.reach(), tolerances);
    if (!crossing.analytic()) {
      return crossing;
    }
    var tangency = new Tangency(left, right);
    var touching = new Meeting(crossing.supports, List.of(tangency), 0, tolerances);
    int probes = Math.min(TANGENCY_PROBES, border.size());
    double[] reaches =
        IntStream.range(0, probes)
            .mapToObj(
                probe ->
                    touching.reachIfTangent(
                        border.get((2 * probe + 1) * border.size() / (2 * probes))))
            .flatMapToDouble(OptionalDouble::stream)
            .toArray();
    return 2 * reaches.length > probes
        ? new Meeting(
            crossing.supports,
            touching.tangencies,
            Arrays.stream(reaches).max().orElseThrow(),
            tolerances)
        : crossing;
  }

  /** Of the edges that end at a corner. */
  public static Meeting of(List<Meeting> edges) {
    return new Meeting(
        edges.stream().flatMap(edge -> edge.supports.stream()).distinct().toList(),
        edges.stream().flatMap(edge -> edge.tangencies.stream()).toList(),
        edges.stream().mapToDouble(edge -> edge.reach).max().orElseThrow(),
        edges.getFirst().tolerances);
  }

  /** Whether no surface is a patch, which is too loose a fit to be intersected. */
  boolean analytic() {
    return supports.stream().allMatch(Support.Analytic.class::isInstance);
  }

  /** The distance to the furthest of the surfaces. */
  double gap(Vec3 point) {
    double gap = 0;
    for (Support support : supports) {
      gap = Math.max(gap, Math.abs(support.distance(point)));
    }
    return gap;
  }

  /** Where the surfaces meet, if that is within the reach of a point and some more. */
  Optional<Vec3> exact(Vec3 start, double more) {
    Vec3 point = pulled(start, HOLDS[0], tangencies);
    return met(point) && point.distance(start) <= reach + more
        ? Optional.of(point)
        : Optional.empty();
  }

  /** Where the surfaces meet at a point of the mesh's border, if they do. */
  Optional<Vec3> onto(Vec3 start) {
    return meshKnowsBest() ? Optional.of(between(start)).filter(this::met) : exact(start, 0);
  }

  /** As close to all the surfaces as a point can get within its reach. */
  public Vec3 nearest(Vec3 start) {
    for (Support support : supports) {
      // STEP holds no poles, and a reader puts one back only at a vertex that is exactly on it.
      if (support instanceof Support.Analytic(Surface.Cone cone, _)
          && cone.apex().distance(start) < tolerances.nearAxis()) {
        return cone.apex();
      }
    }
    return nearest(start, analytic() && !meshKnowsBest() ? 0 : FIRM);
  }

  /** An exporter's vertices are on the line of tangency more exactly than any fit can find it. */
  private boolean meshKnowsBest() {
    return !tolerances.scan() && !tangencies.isEmpty();
  }

  private boolean met(Vec3 point) {
    return gap(point) <= (tangencies.isEmpty() ? 1 : 2) * tolerances.noise();
  }

  /** Likewise, but sliding along the surfaces hardly at all. */
  Vec3 between(Vec3 start) {
    return nearest(start, FIRM);
  }

  private Vec3 nearest(Vec3 start, int firstHold) {
    for (int hold = firstHold; hold < HOLDS.length; hold++) {
      Vec3 point = pulled(start, HOLDS[hold], meshKnowsBest() ? List.of() : tangencies);
      if (point.distance(start) <= reach && gap(point) <= gap(start) + tolerances.noise()) {
        return point;
      }
    }
    return start;
  }

  /** A border of tangent faces is lost in the noise over a width that grows with the radius. */
  private OptionalDouble reachIfTangent(Vec3 point) {
    Tangency tangency = tangencies.getFirst();
    Optional<Tangency.Offset> offset =
        tangency.disagreement(point).length() < DISAGREEMENT_AT_BORDER
            ? tangency.offset(point, tolerances.size())
            : Optional.empty();
    if (offset.isEmpty()) {
      return OptionalDouble.empty();
    }
    double lost = 2 * Math.sqrt(2 * offset.get().radius() * tolerances.noise());
    double width = tolerances.reach() + Math.min(lost, FURTHEST * tolerances.size());
    Vec3 onLine = pulled(point, HOLDS[0], tangencies);
    boolean touch =
        onLine.distance(point) <= width
            && gap(onLine) <= tolerances.noise()
            && tangency.disagreement(onLine).length() < DISAGREEMENT_ON_LINE;
    return touch ? OptionalDouble.of(width) : OptionalDouble.empty();
  }

  /** Gauss-Newton steps on the distances to the surfaces, the lines of tangency and the start. */
  private Vec3 pulled(Vec3 start, double hold, List<Tangency> lines) {
    Vec3 point = start;
    for (int step = 0; step < MOST_STEPS; step++) {
      var equations = new LeastSquares(3);
      for (Support support : supports) {
        pull(equations, support.normal(point), -support.distance(point), 1);
      }
      for (Tangency tangency : lines) {
        Optional<Tangency.Offset> offset = tangency.offset(point, tolerances.size());
        if (offset.isPresent()) {
          Vec3 across = offset.get().across();
          pull(equations, across, -offset.get().distance(), TANGENCY_WEIGHT);
          // With no third surface to stop it, the point would slide to where the gap is least.
          Vec3 along = across.cross(tangency.one().normal(point));
          pull(equations, along, start.minus(point).dot(along), supports.size() == 2 ? 1 : 0);
        }
      }
      for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
        pull(equations, axis, start.minus(point).dot(axis), hold);
      }
      Vec3 move = Vec3.at(equations.solve(), 0);
      point = point.plus(move);
      if (!(move.length() > tolerances.precision() / 10)) {
        break;
      }
    }
    return point;
  }

  /** Asks for a move of some length in a direction. */
  private static void pull(LeastSquares equations, Vec3 direction, double length, double weight) {
    double root = Math.sqrt(weight);
    equations.add(root * length, direction.times(root).toArray());
  }
}
