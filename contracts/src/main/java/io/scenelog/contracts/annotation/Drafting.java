package io.scenelog.contracts.annotation;

import io.scenelog.contracts.annotation.Drawing.Pin;
import io.scenelog.contracts.annotation.Drawing.Stroke;
import io.scenelog.contracts.annotation.Drawing.Style;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out lengths as a draughtsman would: clear of the part, and each in a row of its own. */
final class Drafting {
  /** From a part to the first row, and from row to row, relative to the part's diagonal. */
  private static final double ROW = 0.08;

  private static final int ROWS = 4;

  /** How far a radius's label stands out, relative to the radius. */
  private static final double PAST_RIM = 0.7;

  /** The sides that face the usual camera. */
  private static final Vec3 FRONT = new Vec3(0, -1, 0);

  private static final Vec3 RIGHT = Vec3.X;

  private record Lane(@Nullable BodyKey body, boolean front) {}

  private final Map<Lane, Integer> taken = new HashMap<>();

  Draft length(Held from, Held to) {
    boolean onto = to.datum().kind().compareTo(from.datum().kind()) >= 0;
    Held base = onto ? from : to;
    Held other = onto ? to : from;
    Pin start = base.pin();
    Pin end = other.pin().at(other.datum().foot(start.point()));
    Optional<Bounds> part =
        Stream.of(from.body(), to.body())
            .filter(Objects::nonNull)
            .map(body -> body.geometry().bounds())
            .reduce(Bounds::union);
    if (part.isEmpty() || start.point().distance(end.point()) == 0) {
      return straight(start, end);
    }
    Vec3 along = end.point().minus(start.point()).unit();
    boolean front =
        Math.abs(along.x()) > Math.abs(along.y()) && Math.abs(along.x()) > Math.abs(along.z());
    Vec3 side = front ? FRONT : RIGHT;
    Vec3 out = side.minus(along.times(side.dot(along))).unit();
    int row = (taken.merge(new Lane(start.body(), front), 1, Integer::sum) - 1) % ROWS;
    Vec3 shift =
        out.times(reach(part.get(), start.point(), out) + (row + 1) * ROW * part.get().diagonal());
    return beside(start, other.pin(), straight(start.moved(shift), end.moved(shift)));
  }

  static Draft straight(Pin from, Pin to) {
    double length = from.point().distance(to.point());
    return new Draft(
        length,
        Draft.figure(length),
        List.of(Stroke.of(Style.DIMENSION, from, to)),
        from.at(new Segment(from.point(), to.point()).middle()));
  }

  static Draft radius(Pin center, Pin rim, boolean diameter) {
    Vec3 spoke = rim.point().minus(center.point());
    double value = spoke.length() * (diameter ? 2 : 1);
    Pin label = rim.moved(spoke.times(PAST_RIM));
    return new Draft(
        value,
        (diameter ? "Ø" : "R") + Draft.figure(value),
        List.of(
            diameter
                ? Stroke.of(Style.DIMENSION, center.moved(spoke.times(-1)), rim)
                : Stroke.of(Style.LEADER, center, rim),
            Stroke.of(Style.EXTENSION, rim, label)),
        label);
  }

  /** The twelve edges of a body's bounding box. */
  static Stream<Stroke> cage(Body body) {
    return IntStream.range(0, 8)
        .boxed()
        .flatMap(
            corner ->
                Stream.of(1, 2, 4)
                    .filter(axis -> (corner & axis) == 0)
                    .map(
                        axis ->
                            Stroke.of(
                                Style.EXTENSION,
                                corner(body, corner),
                                corner(body, corner | axis))));
  }

  /** The width, depth and height of a body's bounding box. */
  static List<Draft> sides(Body body) {
    double away = ROW * body.geometry().bounds().diagonal();
    return List.of(
        side(corner(body, 0), corner(body, 1), FRONT.times(away)),
        side(corner(body, 1), corner(body, 3), RIGHT.times(away)),
        side(corner(body, 0), corner(body, 4), RIGHT.times(-away)));
  }

  private static Draft side(Pin from, Pin to, Vec3 shift) {
    return beside(from, to, straight(from.moved(shift), to.moved(shift)));
  }

  /** Adds the extension lines from what is measured to the ends of a dimension line. */
  private static Draft beside(Pin from, Pin to, Draft line) {
    Stroke stroke = line.strokes().getFirst();
    return new Draft(
        line.value(),
        line.text(),
        List.of(
            Stroke.of(Style.EXTENSION, from, stroke.points().getFirst()),
            Stroke.of(Style.EXTENSION, to, stroke.points().getLast()),
            stroke),
        line.labelAt());
  }

  private static Pin corner(Body body, int corner) {
    return new Pin(body.geometry().bounds().corner(corner), body.key());
  }

  /** How far a box goes on past a point, in a direction. */
  private static double reach(Bounds box, Vec3 point, Vec3 direction) {
    return IntStream.range(0, 8)
        .mapToDouble(corner -> box.corner(corner).minus(point).dot(direction))
        .reduce(0, Math::max);
  }
}
