package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.solid.curve.Arc;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;
import io.scenelog.geometry.reconstruction.surface.Axes;

/** A profile turned about a frame's z: u is the angle from its x, and v runs along the profile. */
public record Revolved(Frame frame, Profile profile) implements Chart {
  @Override
  public Vec3 at(Vec3 place) {
    double reach = profile.reach(place.y());
    return frame.at(
        reach * Math.cos(place.x()), reach * Math.sin(place.x()), profile.height(place.y()));
  }

  @Override
  public Vec3 place(Vec3 point, Vec3 near) {
    Vec3 local = frame.local(point);
    double v =
        profile.parameter(Math.sqrt(local.x() * local.x() + local.y() * local.y()), local.z());
    return new Vec3(
        nearest(Math.atan2(local.y(), local.x()), near.x()),
        profile.closed() ? nearest(v, near.y()) : v,
        0);
  }

  @Override
  public Form form() {
    return profile.form(frame);
  }

  /** The same surface, with u counted from an angle. */
  public Revolved turned(double angle) {
    return new Revolved(frame.turned(angle), profile);
  }

  public double distanceToAxis(Vec3 point) {
    return Axes.reach(frame.origin(), frame.z(), point.x(), point.y(), point.z());
  }

  /** From one place to another: with v rising if they share their u, and else with u falling. */
  public Arc between(Vec3 from, Vec3 to) {
    if (from.x() != to.x()) {
      var level =
          new Frame(
              frame.at(0, 0, profile.height(from.y())),
              frame.z().times(-1),
              frame.turned(from.x()).x());
      double radius = profile.reach(from.y());
      return new Arc(new Curve.Conic(level, radius, radius), 0, from.x() - to.x());
    }
    if (profile instanceof Profile.Round(double major, double minor)) {
      Frame meridian = frame.turned(from.x());
      Frame circle =
          new Frame(meridian.at(major, 0, 0), meridian.y().times(-1), meridian.x())
              .turned(from.y());
      return new Arc(new Curve.Conic(circle, minor, minor), 0, to.y() - from.y());
    }
    return Arc.between(at(from), at(to));
  }

  private static double nearest(double angle, double near) {
    return angle + Math.TAU * Math.rint((near - angle) / Math.TAU);
  }
}
