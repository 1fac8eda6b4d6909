package io.scenelog.geometry.reconstruction.solid.curve;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import java.util.Arrays;

/** A curve with the parameter that OCCT gives it. */
public sealed interface Curve permits Curve.Line, Curve.Conic, Spline {
  Vec3 at(double t);

  /** Rising parameters, ends included, whose points follow a stretch of the curve closely. */
  double[] stations(double first, double last);

  Form form();

  /** So many equal steps. */
  static double[] steps(double first, double last, int count) {
    double[] times = new double[count + 1];
    Arrays.setAll(times, step -> step == count ? last : first + (last - first) * step / count);
    return times;
  }

  /** The parameter is the length along the unit direction. */
  record Line(Vec3 origin, Vec3 direction) implements Curve {
    @Override
    public Vec3 at(double t) {
      return origin.plus(direction.times(t));
    }

    @Override
    public double[] stations(double first, double last) {
      return new double[] {first, last};
    }

    @Override
    public Form form() {
      return Form.line(origin, direction);
    }
  }

  /** An ellipse, or a circle if the radii are equal. The major one lies along the frame's x. */
  record Conic(Frame frame, double major, double minor) implements Curve {
    private static final double STATION_ANGLE = 0.1;
    private static final int FEWEST_STEPS = 8;

    @Override
    public Vec3 at(double t) {
      return frame.at(major * Math.cos(t), minor * Math.sin(t), 0);
    }

    /** The parameter of a point on or close to the curve, from -π to π. */
    double angleOf(Vec3 point) {
      Vec3 local = frame.local(point);
      return Math.atan2(local.y() / minor, local.x() / major);
    }

    @Override
    public double[] stations(double first, double last) {
      return Curve.steps(
          first, last, Math.max(FEWEST_STEPS, (int) ((last - first) / STATION_ANGLE)));
    }

    @Override
    public Form form() {
      return major == minor
          ? frame.form(Form.Kind.CIRCLE, major)
          : frame.form(Form.Kind.ELLIPSE, major, minor);
    }
  }
}
