package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A curve or a surface in a {@link Blueprint}, with OCCT's parameters. A curve in a surface's own
 * parameters has u and v as its x and y.
 */
public final class Form {
  /** The curve of an edge that is only a pole, and of any edge on a plane, which needs none. */
  public static final Form NONE = new Form(Kind.NONE, List.of());

  /** The forms. Those from the circle to the torus, but for the spline, are set in a frame. */
  public enum Kind {
    NONE,
    LINE,
    CIRCLE,
    ELLIPSE,
    SPLINE,
    PLANE,
    CYLINDER,
    CONE,
    SPHERE,
    TORUS,
    PATCH
  }

  private final Kind kind;
  private final List<double[]> numbers;

  private Form(Kind kind, List<double[]> numbers) {
    this.kind = kind;
    this.numbers = numbers;
  }

  public static Form line(Vec3 origin, Vec3 direction) {
    return new Form(Kind.LINE, List.of(origin.toArray(), direction.toArray()));
  }

  /** The sizes are the radii, the larger first. A cone has its half angle and then its radius. */
  public static Form framed(Kind kind, Vec3 origin, Vec3 z, Vec3 x, double... sizes) {
    return new Form(kind, List.of(origin.toArray(), z.toArray(), x.toArray(), sizes));
  }

  /** A B-spline that is clamped at its ends, and whose inner knots are simple. */
  public static Form spline(int degree, double[] knots, List<Vec3> poles) {
    return new Form(Kind.SPLINE, List.of(new double[] {degree, knots.length}, knots, flat(poles)));
  }

  /** A bicubic surface with knots as in {@link #spline}, and one row of poles for each u. */
  public static Form patch(double[] uKnots, double[] vKnots, List<Vec3> poles) {
    double[] u = {3, uKnots.length};
    double[] v = {3, vKnots.length};
    return new Form(Kind.PATCH, List.of(u, uKnots, v, vKnots, flat(poles)));
  }

  @SuppressWarnings("EnumOrdinal") // The bridge lists its forms in this order.
  void writeTo(DoubleStream.Builder out) {
    out.add(kind.ordinal());
    for (double[] run : numbers) {
      for (double number : run) {
        out.add(number);
      }
    }
  }

  private static double[] flat(List<Vec3> points) {
    return points.stream().map(Vec3::toArray).flatMapToDouble(Arrays::stream).toArray();
  }
}
