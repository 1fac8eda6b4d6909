package io.scenelog.contracts.annotation;

import io.scenelog.contracts.annotation.Drawing.Pin;
import io.scenelog.contracts.annotation.Drawing.Stroke;
import io.scenelog.contracts.annotation.Drawing.Style;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out an angle on the side where its two anchors lie, so a wedge reads as a wedge. */
final class Angles {
  /** The arc's radius, relative to the shorter arm. */
  private static final double ARC = 0.8;

  private static final int ARC_SEGMENTS = 24;

  /** Millimetres below which an arm is too short to give a direction. */
  private static final double NO_ARM = 1e-7;

  private Angles() {}

  static Draft between(List<Held> anchors) {
    Held first = anchors.getFirst();
    Held last = anchors.getLast();
    if (anchors.size() == 3) {
      Pin apex = anchors.get(1).pin();
      return arc(apex, arm(apex, first, Vec3.X), arm(apex, last, Vec3.X));
    }
    if (first.datum().parallelTo(last.datum())) {
      Pin middle = Drafting.straight(first.pin(), last.pin()).labelAt();
      return new Draft(
          0, "0°", List.of(Stroke.of(Style.EXTENSION, first.pin(), last.pin())), middle);
    }
    if (first.datum().kind() != last.datum().kind()) {
      return first.datum().kind() == Datum.Kind.AXIS ? slope(first, last) : slope(last, first);
    }
    return first.datum().kind() == Datum.Kind.PLANE ? dihedral(first, last) : crossing(first, last);
  }

  private static Draft dihedral(Held one, Held other) {
    Vec3 hinge = one.datum().direction().cross(other.datum().direction()).unit();
    Vec3 inOne = hinge.cross(one.datum().direction());
    Vec3 inOther = hinge.cross(other.datum().direction());
    Pin apex = one.pin().at(meeting(one.datum().point(), inOne, other.datum()));
    return arc(apex, along(apex, one, inOne), along(apex, other, inOther));
  }

  private static Draft crossing(Held one, Held other) {
    Vec3 first = one.datum().direction();
    Vec3 second = other.datum().direction();
    var across =
        new Datum(Datum.Kind.PLANE, other.datum().point(), first.cross(second).cross(second));
    Pin apex = one.pin().at(meeting(one.datum().point(), first, across));
    return arc(apex, along(apex, one, first), along(apex, other, second));
  }

  private static Draft slope(Held axis, Held plane) {
    Vec3 normal = plane.datum().direction();
    Pin apex =
        axis.pin().at(meeting(axis.datum().point(), axis.datum().direction(), plane.datum()));
    Vec3 rising = along(apex, axis, axis.datum().direction());
    Vec3 shadow = rising.minus(normal.times(rising.dot(normal)));
    Vec3 flat = shadow.length() > NO_ARM ? shadow.unit() : normal.perpendicular();
    return arc(apex, rising, flat.times(rising.length()));
  }

  private static Vec3 meeting(Vec3 start, Vec3 direction, Datum plane) {
    Vec3 normal = plane.direction();
    return start.plus(
        direction.times(plane.point().minus(start).dot(normal) / direction.dot(normal)));
  }

  /** The arm that runs from the apex along a line, as far as the anchor. */
  private static Vec3 along(Pin apex, Held anchor, Vec3 line) {
    double length = anchor.datum().point().minus(apex.point()).dot(line);
    return Math.abs(length) > NO_ARM ? line.times(length) : line;
  }

  private static Vec3 arm(Pin apex, Held end, Vec3 otherwise) {
    Vec3 arm = end.datum().point().minus(apex.point());
    return arm.length() > NO_ARM ? arm : otherwise;
  }

  private static Draft arc(Pin apex, Vec3 first, Vec3 second) {
    Vec3 normal = first.cross(second);
    double degrees = Math.toDegrees(Math.atan2(normal.length(), first.dot(second)));
    Vec3 axis = normal.length() > 0 ? normal : first.perpendicular();
    Vec3 spoke = first.unit().times(ARC * Math.min(first.length(), second.length()));
    List<Pin> arc =
        IntStream.rangeClosed(0, ARC_SEGMENTS)
            .mapToObj(step -> Placement.rotation(axis, degrees * step / ARC_SEGMENTS, Vec3.ZERO))
            .map(turn -> apex.moved(turn.direction(spoke)))
            .toList();
    return new Draft(
        degrees,
        Draft.figure(degrees) + "°",
        List.of(
            Stroke.of(Style.EXTENSION, apex.moved(first), apex, apex.moved(second)),
            new Stroke(Style.DIMENSION, arc)),
        arc.get(ARC_SEGMENTS / 2));
  }
}
