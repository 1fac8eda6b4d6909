package io.scenelog.contracts.space;

/** A box along the axes. */
public record Bounds(Vec3 min, Vec3 max) {
  public Bounds union(Bounds other) {
    return new Bounds(min.min(other.min), max.max(other.max));
  }

  public Vec3 center() {
    return min.plus(max).times(0.5);
  }

  public Vec3 size() {
    return max.minus(min);
  }

  public double diagonal() {
    return size().length();
  }

  public Bounds moved(Vec3 by) {
    return new Bounds(min.plus(by), max.plus(by));
  }
}
