package io.scenelog.contracts.manifest;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Rotation;
import io.scenelog.contracts.space.Vec3;

/**
 * A pose at one moment: a turn about the line through {@code origin}, and after it a shift. Between
 * two keyframes the origin and the shift change evenly. So does the angle if the axes are the same,
 * which allows whole turns; otherwise the turn takes the shortest arc.
 *
 * @param axis of length 1
 */
public record Keyframe(double time, Vec3 translate, Vec3 axis, double degrees, Vec3 origin) {
  /** The distance below which two unit axes are the same. */
  public static final double SAME_AXIS = 1e-9;

  /**
   * A sampled rigid motion as a keyframe.
   *
   * @param pivot the point that travels in a straight line to the next keyframe
   */
  public static Keyframe of(double time, Placement pose, Vec3 pivot) {
    Rotation turn = turnOf(pose);
    return new Keyframe(time, pose.point(pivot).minus(pivot), turn.axis(), turn.degrees(), pivot);
  }

  public Placement pose() {
    return Placement.rotation(axis, degrees, origin).then(Placement.translation(translate));
  }

  Placement towards(Keyframe next, double seconds) {
    double share = (seconds - time) / (next.time - time);
    Vec3 pivot = between(origin, next.origin, share);
    Rotation rest =
        axis.distance(next.axis) < SAME_AXIS
            ? new Rotation(axis, next.degrees - degrees, null)
            : turnOf(pose().inverse().then(next.pose()));
    return Placement.rotation(axis, degrees, pivot)
        .then(Placement.rotation(rest.axis(), rest.degrees() * share, pivot))
        .then(Placement.translation(between(translate, next.translate, share)));
  }

  private static Vec3 between(Vec3 from, Vec3 to, double share) {
    return from.plus(to.minus(from).times(share));
  }

  /** By way of the quaternion, from whichever of its four multiples is the largest. */
  private static Rotation turnOf(Placement pose) {
    Vec3 x = pose.x();
    Vec3 y = pose.y();
    Vec3 z = pose.z();
    double[][] multiples = {
      {1 + x.x() + y.y() + z.z(), y.z() - z.y(), z.x() - x.z(), x.y() - y.x()},
      {y.z() - z.y(), 1 + x.x() - y.y() - z.z(), x.y() + y.x(), z.x() + x.z()},
      {z.x() - x.z(), x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y()},
      {x.y() - y.x(), z.x() + x.z(), y.z() + z.y(), 1 - x.x() - y.y() + z.z()}
    };
    int best = 0;
    for (int i = 1; i < multiples.length; i++) {
      best = multiples[i][i] > multiples[best][best] ? i : best;
    }
    double cos = multiples[best][0];
    Vec3 sin = Vec3.at(multiples[best], 1).times(cos < 0 ? -1 : 1);
    return sin.length() == 0
        ? new Rotation(Vec3.Z, 0, null)
        : new Rotation(
            sin.unit(), 2 * Math.toDegrees(Math.atan2(sin.length(), Math.abs(cos))), null);
  }
}
