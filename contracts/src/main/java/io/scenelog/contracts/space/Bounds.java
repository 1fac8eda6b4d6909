package io.scenelog.contracts.space;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
  public Bounds union(Bounds other) {
    return new Bounds(min.min(other.min), max.max(other.max));
  }

  public Vec3 center() {
    return min.plus(max).times(0.5);
  }

  /** One of the eight corners: bits 0, 1 and 2 choose the greater x, y and z. */
  public Vec3 corner(int index) {
    return new Vec3(
        ((index & 1) == 0 ? min : max).x(),
        ((index & 2) == 0 ? min : max).y(),
        ((index & 4) == 0 ? min : max).z());
  }

  public Vec3 size() {
    return max.minus(min);
  }

  public double diagonal() {
    return size().length();
  }

  /** Zero if they touch or overlap. */
  public double distance(Bounds other) {
    return min.minus(other.max).max(other.min.minus(max)).max(Vec3.ZERO).length();
  }

  public Bounds moved(Vec3 by) {
    return new Bounds(min.plus(by), max.plus(by));
  }
}
