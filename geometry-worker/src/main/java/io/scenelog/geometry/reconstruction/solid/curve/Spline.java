package io.scenelog.geometry.reconstruction.solid.curve;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The cubic spline through points at given parameters, with continuous curvature. */
public final class Spline implements Curve {
  private static final int DEGREE = 3;

  private final double[] knots;
  private final List<Vec3> points;
  private final Vec3[] slopes;

  public Spline(double[] knots, List<Vec3> points) {
    this.knots = knots;
    this.points = points;
    this.slopes = new Vec3[knots.length];
    solveSlopes();
  }

  /** With the distance from point to point as its parameter. */
  public static Arc through(List<Vec3> points) {
    double[] knots = new double[points.size()];
    for (int index = 1; index < knots.length; index++) {
      knots[index] = knots[index - 1] + points.get(index).distance(points.get(index - 1));
    }
    return new Arc(new Spline(knots, points), 0, knots[knots.length - 1]);
  }

  @Override
  public Vec3 at(double t) {
    int found = Arrays.binarySearch(knots, t);
    int span = Math.clamp(found >= 0 ? found : -found - 2, 0, knots.length - 2);
    double along = t - knots[span];
    Vec3 cubic =
        slopes[span]
            .plus(slopes[span + 1])
            .minus(chord(span).times(2))
            .times(along / (width(span) * width(span)));
    Vec3 rate = slopes[span].plus(halfBend(span).plus(cubic).times(along));
    return points.get(span).plus(rate.times(along));
  }

  /** The point halfway from one of the given points to the next. */
  public Vec3 middleOf(int span) {
    return at(knots[span] + width(span) / 2);
  }

  @Override
  public double[] stations(double first, double last) {
    // A knot next to an end would make a step so short that rounding decides its direction.
    DoubleStream.Builder times = DoubleStream.builder().add(first);
    double previous = first;
    for (int span = 1; span < knots.length - 1; span++) {
      if (knots[span] > first + width(span - 1) / 4 && knots[span] < last - width(span) / 4) {
        times.add((previous + knots[span]) / 2).add(knots[span]);
        previous = knots[span];
      }
    }
    return times.add((previous + last) / 2).add(last).build().toArray();
  }

  /** Each pole is the blossom of a span's cubic at three knots in a row. */
  @Override
  public Form form() {
    List<Vec3> poles = new ArrayList<>(List.of(points.getFirst()));
    int last = knots.length - 1;
    for (int knot = 0; knot < last; knot++) {
      double before = knot == 0 ? 0 : width(knot - 1);
      Vec3 straight = points.get(knot).plus(slopes[knot].times((width(knot) - before) / DEGREE));
      poles.add(straight.minus(halfBend(knot).times(before * width(knot) / DEGREE)));
    }
    poles.add(points.getLast().minus(slopes[last].times(width(last - 1) / DEGREE)));
    poles.add(points.getLast());
    return Form.spline(DEGREE, knots, poles);
  }

  private double width(int span) {
    return knots[span + 1] - knots[span];
  }

  private Vec3 chord(int span) {
    return points.get(span + 1).minus(points.get(span)).times(1 / width(span));
  }

  /** Half the second derivative at a span's start. */
  private Vec3 halfBend(int span) {
    return chord(span)
        .times(3)
        .minus(slopes[span].times(2))
        .minus(slopes[span + 1])
        .times(1 / width(span));
  }

  /** Solves the three-diagonal system in which the first and the last span are parabolas. */
  private void solveSlopes() {
    int last = knots.length - 1;
    if (last == 1) {
      Arrays.fill(slopes, chord(0));
      return;
    }
    double[] upper = new double[last];
    upper[0] = 1;
    slopes[0] = chord(0).times(2);
    for (int knot = 1; knot < last; knot++) {
      double before = width(knot - 1);
      double after = width(knot);
      double pivot = 2 * (before + after) - after * upper[knot - 1];
      Vec3 wanted = chord(knot - 1).times(after).plus(chord(knot).times(before)).times(3);
      upper[knot] = before / pivot;
      slopes[knot] = wanted.minus(slopes[knot - 1].times(after)).times(1 / pivot);
    }
    slopes[last] =
        chord(last - 1).times(2).minus(slopes[last - 1]).times(1 / (1 - upper[last - 1]));
    for (int knot = last - 1; knot >= 0; knot--) {
      slopes[knot] = slopes[knot].minus(slopes[knot + 1].times(upper[knot]));
    }
  }
}
