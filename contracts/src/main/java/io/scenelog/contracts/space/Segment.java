package io.scenelog.contracts.space;

/** From one point to another. */
public record Segment(Vec3 from, Vec3 to) {
  public double length() {
    return from.distance(to);
  }

  public Vec3 middle() {
    return from.plus(to).times(0.5);
  }

  public Segment moved(Placement by) {
    return new Segment(by.point(from), by.point(to));
  }

  public Segment reversed() {
    return new Segment(to, from);
  }
}
