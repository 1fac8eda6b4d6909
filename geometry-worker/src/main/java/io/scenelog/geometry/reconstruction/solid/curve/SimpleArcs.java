package io.scenelog.geometry.reconstruction.solid.curve;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.LeastSquares;
import java.util.List;
import java.util.Optional;

/** Finds the line, circle or ellipse that runs through points, if there is one. */
public final class SimpleArcs {
  /** A conic with a radius over this many times its arc's length is too flat to trust. */
  private static final double FLATTEST = 200;

  private static final int CONIC_TERMS = 5;

  /** Says whether a curve may pass through one point instead of another. */
  public interface Allowance {
    boolean permits(int index, Vec3 instead);
  }

  private SimpleArcs() {}

  /** The simplest arc from the first point to the last, which is the first again in a ring. */
  public static Optional<Arc> through(List<Vec3> points, Allowance allowance) {
    return line(points, allowance)
        .or(
            () ->
                circle(points)
                    .flatMap(
                        circle ->
                            along(circle, points, allowance)
                                .or(
                                    () ->
                                        ellipse(points, circle.frame().z())
                                            .flatMap(
                                                ellipse -> along(ellipse, points, allowance)))));
  }

  private static boolean ring(List<Vec3> points) {
    return points.getFirst().equals(points.getLast());
  }

  private static Optional<Arc> line(List<Vec3> points, Allowance allowance) {
    Vec3 start = points.getFirst();
    Arc arc = Arc.between(start, points.getLast());
    Vec3 direction = arc.curve().at(1).minus(start);
    for (int index = 1; index < points.size() - 1; index++) {
      double t = Math.clamp(points.get(index).minus(start).dot(direction), 0, arc.last());
      if (ring(points) || !allowance.permits(index, arc.curve().at(t))) {
        return Optional.empty();
      }
    }
    return Optional.of(arc);
  }

  /** Through both ends, unless these are too close together to steady it. */
  private static Optional<Curve.Conic> circle(List<Vec3> points) {
    int last = points.size() - 1;
    Vec3 start = points.getFirst();
    boolean round = start.distance(points.getLast()) < start.distance(points.get(last / 2)) / 2;
    Vec3 second = points.get(round ? last / 3 : last / 2).minus(start);
    Vec3 third = points.get(round ? 2 * last / 3 : last).minus(start);
    Vec3 normal = second.cross(third);
    Vec3 toCenter =
        third
            .times(second.dot(second))
            .minus(second.times(third.dot(third)))
            .cross(normal)
            .times(0.5 / normal.dot(normal));
    double radius = toCenter.length();
    if (!(radius < FLATTEST * (second.length() + third.length()))) {
      return Optional.empty();
    }
    var frame = new Frame(start.plus(toCenter), normal.unit(), toCenter.times(-1).unit());
    return Optional.of(new Curve.Conic(frame, radius, radius));
  }

  /** Fits a x² + b x y + c y² + d x + e y = 1 about the points' mean, which no ellipse passes. */
  private static Optional<Curve.Conic> ellipse(List<Vec3> points, Vec3 normal) {
    if (points.size() <= CONIC_TERMS + 1) {
      return Optional.empty();
    }
    Vec3 mean = points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1. / points.size());
    Frame plane = Frame.around(mean, normal);
    var equations = new LeastSquares(CONIC_TERMS);
    for (Vec3 point : points) {
      Vec3 p = plane.local(point);
      equations.add(1, p.x() * p.x(), p.x() * p.y(), p.y() * p.y(), p.x(), p.y());
    }
    double[] k = equations.solve();
    double determinant = 4 * k[0] * k[2] - k[1] * k[1];
    double x = (k[1] * k[4] - 2 * k[2] * k[3]) / determinant;
    double y = (k[1] * k[3] - 2 * k[0] * k[4]) / determinant;
    double level = 1 - (k[3] * x + k[4] * y) / 2;
    double spread = Math.hypot(k[0] - k[2], k[1]);
    double major = Math.sqrt(2 * level / (k[0] + k[2] - spread));
    double minor = Math.sqrt(2 * level / (k[0] + k[2] + spread));
    if (!(minor > 0 && minor <= major && major < FLATTEST * mean.distance(points.getFirst()))) {
      return Optional.empty();
    }
    Frame frame =
        new Frame(plane.at(x, y, 0), normal, plane.x()).turned(Math.atan2(-k[1], k[2] - k[0]) / 2);
    return Optional.of(new Curve.Conic(frame, major, minor));
  }

  private static Optional<Arc> along(Curve.Conic conic, List<Vec3> points, Allowance allowance) {
    double first = conic.angleOf(points.getFirst());
    first += first < -Math.ulp(1f) ? Math.TAU : 0;
    double angle = first;
    for (int index = 0; index < points.size(); index++) {
      angle += Math.IEEEremainder(conic.angleOf(points.get(index)) - angle, Math.TAU);
      if (!allowance.permits(index, conic.at(angle))) {
        return Optional.empty();
      }
    }
    double sweep = angle - first;
    boolean once = ring(points) ? Math.round(sweep / Math.TAU) == 1 : sweep > 0 && sweep < Math.TAU;
    return once
        ? Optional.of(new Arc(conic, first, ring(points) ? first + Math.TAU : angle))
        : Optional.empty();
  }
}
