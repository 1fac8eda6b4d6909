package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.shape.Eigenvectors;

/** The sum of vectors' outer products, which tells in which directions they spread. */
public final class Scatter {
  private double xx;
  private double xy;
  private double xz;
  private double yy;
  private double yz;
  private double zz;

  public void add(Vec3 v) {
    xx += v.x() * v.x();
    xy += v.x() * v.y();
    xz += v.x() * v.z();
    yy += v.y() * v.y();
    yz += v.y() * v.z();
    zz += v.z() * v.z();
  }

  /** Three directions, from that of the least spread to that of the most. */
  public Vec3[] directions() {
    return Eigenvectors.of(this::times);
  }

  /** The root of the sum of the vectors' squared parts along a direction. */
  public double spread(Vec3 direction) {
    return Math.sqrt(Math.max(0, direction.dot(times(direction))));
  }

  private Vec3 times(Vec3 v) {
    return new Vec3(
        xx * v.x() + xy * v.y() + xz * v.z(),
        xy * v.x() + yy * v.y() + yz * v.z(),
        xz * v.x() + yz * v.y() + zz * v.z());
  }
}
