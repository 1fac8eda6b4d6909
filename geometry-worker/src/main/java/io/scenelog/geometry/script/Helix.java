package io.scenelog.geometry.script;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;

/**
 * A path that starts on its own X axis and winds up its own Z.
 *
 * @param degrees of winding in all; negative for a left-handed one
 */
record Helix(double radius, double pitch, double degrees, Placement placement) {
  Helix moved(Placement by) {
    return new Helix(radius, pitch, degrees, placement.then(by));
  }

  /** Square to the path at its start, with X pointing away from the axis and Y up it. */
  Placement start() {
    Vec3 up = new Vec3(0, -Math.signum(degrees) * pitch, 2 * Math.PI * radius).unit();
    return new Placement(Vec3.X, up, Vec3.X.cross(up), Vec3.X.times(radius)).then(placement);
  }
}
