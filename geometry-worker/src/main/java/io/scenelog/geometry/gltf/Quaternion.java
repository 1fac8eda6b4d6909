package io.scenelog.geometry.gltf;

import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;

/** A turn as glTF writes it, of length 1. */
record Quaternion(Vec3 vector, double scalar) {
  static final Quaternion NONE = new Quaternion(Vec3.ZERO, 1);

  /** Below this sine, an arc is as good as its chord. */
  private static final double STRAIGHT = 1e-6;

  /** From x, y, z and w of any length. */
  static Quaternion of(double[] values) {
    Vec3 vector = Vec3.at(values, 0);
    double length = Math.hypot(vector.length(), values[3]);
    return length == 0 ? NONE : new Quaternion(vector.times(1 / length), values[3] / length);
  }

  static Quaternion of(Placement rigid) {
    Keyframe turn = Keyframe.of(0, rigid, Vec3.ZERO);
    double half = Math.toRadians(turn.degrees()) / 2;
    return new Quaternion(turn.axis().times(Math.sin(half)), Math.cos(half));
  }

  double[] toArray() {
    return new double[] {vector.x(), vector.y(), vector.z(), scalar};
  }

  /** Scales, turns, and then moves. */
  Placement placement(Vec3 scale, Vec3 origin) {
    return new Placement(
        turn(Vec3.X).times(scale.x()),
        turn(Vec3.Y).times(scale.y()),
        turn(Vec3.Z).times(scale.z()),
        origin);
  }

  /** The same turn, with the sign that is nearer to the other. */
  Quaternion near(Quaternion other) {
    return dot(other) < 0 ? new Quaternion(vector.times(-1), -scalar) : this;
  }

  /** Part of the way along the shorter arc. */
  Quaternion towards(Quaternion other, double share) {
    Quaternion goal = other.near(this);
    double angle = Math.acos(Math.min(1, dot(goal)));
    double sine = Math.sin(angle);
    double from = sine < STRAIGHT ? 1 - share : Math.sin((1 - share) * angle) / sine;
    double to = sine < STRAIGHT ? share : Math.sin(share * angle) / sine;
    return new Quaternion(
        vector.times(from).plus(goal.vector.times(to)), scalar * from + goal.scalar * to);
  }

  private double dot(Quaternion other) {
    return vector.dot(other.vector) + scalar * other.scalar;
  }

  private Vec3 turn(Vec3 v) {
    Vec3 twice = vector.cross(v).times(2);
    return v.plus(twice.times(scalar)).plus(vector.cross(twice));
  }
}
