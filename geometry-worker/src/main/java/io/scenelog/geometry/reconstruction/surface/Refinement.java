package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Moves a surface to the least sum of squared true distances, by Levenberg and Marquardt. */
public final class Refinement {
  private static final int MOST_STEPS = 25;
  private static final int MOST_REFUSALS = 4;
  private static final double FIRST_DAMPING = 1e-7;

  /** A step that takes less than this share off the sum of squares is the last. */
  private static final double STALLED = 1e-3;

  /** Likewise, while the sum is still above what is wanted. */
  private static final double HOPELESS = 0.1;

  /** What each column stands for. */
  private static final Freedom[] COLUMNS = {
    Freedom.SHIFT,
    Freedom.SHIFT,
    Freedom.SLIDE,
    Freedom.TILT,
    Freedom.TILT,
    Freedom.OFFSET,
    Freedom.SIZE
  };

  private final Revolution shape;
  private final Vec3 u;
  private final Vec3 v;
  private final double cos;
  private final double sin;

  private Refinement(Revolution shape) {
    this.shape = shape;
    this.u = Axes.square(shape.axis());
    this.v = shape.axis().cross(u);
    boolean flat = shape.type() == SurfaceType.PLANE;
    this.cos = flat ? 0 : Math.cos(shape.size());
    this.sin = flat ? -1 : Math.sin(shape.size());
  }

  /** The best surface of the same type near a start. */
  public static Surface of(Surface start, Points points) {
    return of(Revolution.of(start, points.centroid()), points, List.of(), Freedom.of(start.type()))
        .surface();
  }

  /** The same, but it gives up early once it is plain that the residual stays above a tolerance. */
  public static Surface toward(double tolerance, Surface start, Points points) {
    Refinement first = new Refinement(Revolution.of(start, points.centroid()));
    double goal = points.count() * tolerance * tolerance;
    return first.descend(points, List.of(), columns(Freedom.of(start.type())), goal).surface();
  }

  /** The best surface that differs from a start only in the given ways. */
  public static Revolution of(
      Revolution start, Points points, List<Anchor> anchors, Set<Freedom> free) {
    return new Refinement(start).descend(points, anchors, columns(free), Double.POSITIVE_INFINITY);
  }

  private static int[] columns(Set<Freedom> free) {
    int[] columns = new int[COLUMNS.length];
    int count = 0;
    for (int column = 0; column < COLUMNS.length; column++) {
      if (free.contains(COLUMNS[column])) {
        columns[count++] = column;
      }
    }
    return Arrays.copyOf(columns, count);
  }

  private Revolution descend(Points points, List<Anchor> anchors, int[] columns, double goal) {
    Refinement best = this;
    LeastSquares equations = new LeastSquares(columns.length);
    double cost = gather(points, anchors, columns, equations);
    double damping = 0;
    for (int step = 0, refusals = 0; step < MOST_STEPS && refusals < MOST_REFUSALS; step++) {
      Refinement next = best.moved(columns, equations.solve(damping));
      LeastSquares nextEquations = new LeastSquares(columns.length);
      double nextCost = next.gather(points, anchors, columns, nextEquations);
      if (Math.abs(cost - nextCost)
          <= (cost > goal && damping < FIRST_DAMPING ? HOPELESS : STALLED) * cost) {
        return nextCost < cost ? next.shape : best.shape;
      }
      if (nextCost < cost) {
        best = next;
        cost = nextCost;
        equations = nextEquations;
        damping /= 30;
        refusals = 0;
      } else {
        damping = Math.max(FIRST_DAMPING, 100 * damping);
        refusals++;
      }
    }
    return best.shape;
  }

  private Refinement moved(int[] columns, double[] solution) {
    double[] by = new double[COLUMNS.length];
    for (int index = 0; index < columns.length; index++) {
      by[columns[index]] = solution[index];
    }
    Vec3 axis = shape.axis();
    return new Refinement(
        new Revolution(
            shape.type(),
            shape.origin().plus(u.times(by[0])).plus(v.times(by[1])).plus(axis.times(by[2])),
            axis.plus(u.times(by[3])).plus(v.times(by[4])).unit(),
            shape.offset() + by[5],
            shape.size() + by[6]));
  }

  /** Adds a row for each point and anchor, and returns the sum of their squared errors. */
  private double gather(
      Points points, List<Anchor> anchors, int[] columns, LeastSquares equations) {
    double[] slopes = new double[COLUMNS.length];
    double[] row = new double[columns.length];
    double cost = 0;
    for (int index = -anchors.size(); index < points.count(); index++) {
      double weight = index < 0 ? anchors.get(~index).weight() : 1;
      double error =
          weight * distance(index < 0 ? anchors.get(~index).at() : points.get(index), slopes);
      for (int column = 0; column < columns.length; column++) {
        row[column] = weight * slopes[columns[column]];
      }
      equations.add(-error, row);
      cost += error * error;
    }
    return cost;
  }

  /** A point's signed distance, and how that changes with each column. */
  private double distance(Vec3 point, double[] slopes) {
    Vec3 from = point.minus(shape.origin());
    double x = from.dot(u);
    double y = from.dot(v);
    double height = from.dot(shape.axis());
    double reach = Math.sqrt(x * x + y * y) + Double.MIN_NORMAL;
    double out = reach - shape.offset();
    double outward = cos;
    double upward = -sin;
    double distance = out * cos - height * sin;
    slopes[6] = -out * sin - height * cos;
    if (shape.round()) {
      double fromSpine = Math.sqrt(out * out + height * height) + Double.MIN_NORMAL;
      outward = out / fromSpine;
      upward = height / fromSpine;
      distance = fromSpine - shape.size();
      slopes[6] = -1;
    }
    double alongU = outward * (x / reach);
    double alongV = outward * (y / reach);
    slopes[0] = -alongU;
    slopes[1] = -alongV;
    slopes[2] = -upward;
    slopes[3] = upward * x - alongU * height;
    slopes[4] = upward * y - alongV * height;
    slopes[5] = -outward;
    return distance;
  }
}
