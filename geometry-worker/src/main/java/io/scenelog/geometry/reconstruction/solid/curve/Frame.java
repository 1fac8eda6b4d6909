package io.scenelog.geometry.reconstruction.solid.curve;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.surface.Axes;

/** A right-handed set of unit axes at a point. */
public record Frame(Vec3 origin, Vec3 z, Vec3 x) {
  public static Frame around(Vec3 origin, Vec3 z) {
    return new Frame(origin, z, Axes.square(z));
  }

  public Vec3 y() {
    return z.cross(x);
  }

  public Vec3 at(double alongX, double alongY, double alongZ) {
    return origin.plus(x.times(alongX)).plus(y().times(alongY)).plus(z.times(alongZ));
  }

  /** A point's coordinates in this frame. */
  public Vec3 local(Vec3 point) {
    Vec3 offset = point.minus(origin);
    return new Vec3(offset.dot(x), offset.dot(y()), offset.dot(z));
  }

  public Frame turned(double angle) {
    return new Frame(origin, z, x.times(Math.cos(angle)).plus(y().times(Math.sin(angle))));
  }

  public Form form(Form.Kind kind, double... sizes) {
    return Form.framed(kind, origin, z, x, sizes);
  }
}
