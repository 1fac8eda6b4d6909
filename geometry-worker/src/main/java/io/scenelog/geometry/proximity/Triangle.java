package io.scenelog.geometry.proximity;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.TriangleMesh;
import java.util.Optional;

/** Three points. Two or all of them may be one, so it also stands for a line or a point. */
public record Triangle(Vec3 a, Vec3 b, Vec3 c) {
  public static Triangle of(TriangleMesh mesh, int triangle) {
    return new Triangle(
        mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2));
  }

  public Triangle moved(Placement by) {
    return new Triangle(by.point(a), by.point(b), by.point(c));
  }

  public Bounds bounds() {
    return new Bounds(a.min(b).min(c), a.max(b).max(c));
  }

  /** Twice as long as the area is large. */
  public Vec3 normal() {
    return b.minus(a).cross(c.minus(a));
  }

  /** Its point that is nearest to another. */
  public Vec3 nearest(Vec3 point) {
    Vec3 normal = normal();
    if (over(point, normal)) {
      return point.minus(normal.times(point.minus(a).dot(normal) / normal.dot(normal)));
    }
    return nearer(
        point, onLine(point, a, b), nearer(point, onLine(point, b, c), onLine(point, c, a)));
  }

  /** From its nearest point to the other's. */
  public Segment nearest(Triangle other) {
    Optional<Vec3> crossing = piercedBy(other, 0).or(() -> other.piercedBy(this, 0));
    if (crossing.isPresent()) {
      return new Segment(crossing.get(), crossing.get());
    }
    var best = new Segment(a, other.a);
    for (int mine = 0; mine < 3; mine++) {
      best = shorter(best, new Segment(corner(mine), other.nearest(corner(mine))));
      best = shorter(best, new Segment(nearest(other.corner(mine)), other.corner(mine)));
      for (int theirs = 0; theirs < 3; theirs++) {
        best =
            shorter(
                best,
                betweenLines(
                    corner(mine),
                    corner(mine + 1),
                    other.corner(theirs),
                    other.corner(theirs + 1)));
      }
    }
    return best;
  }

  /** No more than the distance to the other, and far cheaper. */
  public double leastDistance(Triangle other) {
    double boxes = bounds().distance(other.bounds());
    return Math.max(boxes, Math.max(clearOfPlane(other), other.clearOfPlane(this)));
  }

  /** Where a side of the other passes through it, with both ends more than a depth away. */
  public Optional<Vec3> piercedBy(Triangle other, double depth) {
    Vec3 normal = normal();
    double margin = depth * normal.length();
    for (int side = 0; side < 3; side++) {
      Vec3 from = other.corner(side);
      Vec3 to = other.corner(side + 1);
      double start = from.minus(a).dot(normal);
      double end = to.minus(a).dot(normal);
      if (Math.min(start, end) < -margin && Math.max(start, end) > margin) {
        Vec3 point = from.plus(to.minus(from).times(start / (start - end)));
        if (over(point, normal)) {
          return Optional.of(point);
        }
      }
    }
    return Optional.empty();
  }

  /** How far along a line it is met, in lengths of the direction; NaN if it is missed. */
  double crossing(Vec3 origin, Vec3 direction) {
    Vec3 toA = a.minus(origin);
    Vec3 toB = b.minus(origin);
    Vec3 toC = c.minus(origin);
    double u = direction.dot(toB.cross(toC));
    double v = direction.dot(toC.cross(toA));
    double w = direction.dot(toA.cross(toB));
    return (u > 0 && v > 0 && w > 0) || (u < 0 && v < 0 && w < 0)
        ? toA.times(u).plus(toB.times(v)).plus(toC.times(w)).dot(direction)
            / ((u + v + w) * direction.dot(direction))
        : Double.NaN;
  }

  private double clearOfPlane(Triangle other) {
    Vec3 normal = normal();
    double first = other.a.minus(a).dot(normal);
    double second = other.b.minus(a).dot(normal);
    double third = other.c.minus(a).dot(normal);
    double clear =
        Math.max(
            Math.min(first, Math.min(second, third)), -Math.max(first, Math.max(second, third)));
    return clear > 0 ? clear / normal.length() : 0;
  }

  private boolean over(Vec3 point, Vec3 normal) {
    return b.minus(a).cross(point.minus(a)).dot(normal) > 0
        && c.minus(b).cross(point.minus(b)).dot(normal) > 0
        && a.minus(c).cross(point.minus(c)).dot(normal) > 0;
  }

  private Vec3 corner(int corner) {
    return corner == 1 ? b : corner == 2 ? c : a;
  }

  private static Vec3 onLine(Vec3 point, Vec3 from, Vec3 to) {
    Vec3 along = to.minus(from);
    double share = point.minus(from).dot(along) / along.dot(along);
    return share >= 1 ? to : share > 0 ? from.plus(along.times(share)) : from;
  }

  /** The nearest points of two sides if they lie within both, and else some other two points. */
  private static Segment betweenLines(Vec3 from, Vec3 to, Vec3 otherFrom, Vec3 otherTo) {
    Vec3 along = to.minus(from);
    Vec3 otherAlong = otherTo.minus(otherFrom);
    Vec3 across = along.cross(otherAlong).cross(otherAlong);
    double share = otherFrom.minus(from).dot(across) / along.dot(across);
    Vec3 point = share > 0 && share < 1 ? from.plus(along.times(share)) : from;
    return new Segment(point, onLine(point, otherFrom, otherTo));
  }

  private static Vec3 nearer(Vec3 point, Vec3 one, Vec3 other) {
    return one.distance(point) <= other.distance(point) ? one : other;
  }

  private static Segment shorter(Segment one, Segment other) {
    return one.length() <= other.length() ? one : other;
  }
}
