package io.scenelog.geometry.reconstruction.solid.curve;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;

/** A stretch of a curve. */
public record Arc(Curve curve, double first, double last) {
  /** The straight way between two points, which is given some length even if they are one. */
  public static Arc between(Vec3 start, Vec3 end) {
    var line = new Curve.Line(start, Axes.unitOr(end.minus(start), Vec3.X));
    return new Arc(line, 0, Math.max(start.distance(end), Math.ulp(1f)));
  }

  public double[] stations() {
    return curve.stations(first, last);
  }
}
