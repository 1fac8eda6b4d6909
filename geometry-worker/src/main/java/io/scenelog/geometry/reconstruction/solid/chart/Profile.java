package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;
import java.util.OptionalDouble;

/** The line or circle that a {@link Revolved} turns about its axis. */
public sealed interface Profile {
  /** The distance from the axis. */
  double reach(double v);

  double height(double v);

  double parameter(double reach, double height);

  /** Whether v is an angle that goes all the way round. */
  boolean closed();

  /** Where the profile comes to the axis, if it does, going up (1) or down (-1) from a v. */
  OptionalDouble pole(double from, int direction);

  Form form(Frame frame);

  /** Of a cone, or of a cylinder if it does not lean. The radius is that at v = 0. */
  record Straight(double radius, double lean) implements Profile {
    @Override
    public double reach(double v) {
      return radius + v * Math.sin(lean);
    }

    @Override
    public double height(double v) {
      return v * Math.cos(lean);
    }

    @Override
    public double parameter(double reach, double height) {
      return (reach - radius) * Math.sin(lean) + height * Math.cos(lean);
    }

    @Override
    public boolean closed() {
      return false;
    }

    @Override
    public OptionalDouble pole(double from, int direction) {
      return lean > 0 && direction < 0
          ? OptionalDouble.of(-radius / Math.sin(lean))
          : OptionalDouble.empty();
    }

    @Override
    public Form form(Frame frame) {
      return lean == 0
          ? frame.form(Form.Kind.CYLINDER, radius)
          : frame.form(Form.Kind.CONE, lean, radius);
    }
  }

  /** Of a torus; of a sphere if the major radius is zero, and of a barrel if it is negative. */
  record Round(double major, double minor) implements Profile {
    @Override
    public double reach(double v) {
      return major + minor * Math.cos(v);
    }

    @Override
    public double height(double v) {
      return minor * Math.sin(v);
    }

    @Override
    public double parameter(double reach, double height) {
      return Math.atan2(height, reach - major);
    }

    @Override
    public boolean closed() {
      return major >= minor;
    }

    @Override
    public OptionalDouble pole(double from, int direction) {
      double turns = Math.TAU * Math.rint(from / Math.TAU);
      return major > minor
          ? OptionalDouble.empty()
          : OptionalDouble.of(turns + direction * Math.acos(-major / minor));
    }

    @Override
    public Form form(Frame frame) {
      return major == 0
          ? frame.form(Form.Kind.SPHERE, minor)
          : frame.form(Form.Kind.TORUS, major, minor);
    }
  }
}
