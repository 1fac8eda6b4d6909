package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;

/** One of the two ways in which a face can go all the way round its surface. */
enum Winding {
  /** About the axis. */
  U,

  /** About a torus's tube. */
  V;

  /** The direction on the chart. */
  Vec3 forward() {
    return this == U ? Vec3.X : Vec3.Y;
  }

  /** The direction to the left of that, where the face is if its loop runs forward. */
  Vec3 left() {
    return Vec3.Z.cross(forward());
  }

  double along(Vec3 place) {
    return place.dot(forward());
  }

  /** The whole turns that bring an angle into the turn after a start. */
  Vec3 shiftInto(double start, double angle) {
    return forward().times(-Math.TAU * Math.floor((angle - start) / Math.TAU));
  }
}
