package io.scenelog.geometry.kernel;

import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.stream.DoubleStream;
import org.pcollections.PVector;
import org.pcollections.TreePVector;

/** Lines, arcs and splines, end to end. It is closed if it ends where it starts. */
public record Outline(Vec3 start, PVector<Segment> segments) {
  /** Millimetres within which two points are one. */
  public static final double SAME_POINT = 1e-7;

  public enum Curve {
    LINE,
    ARC,
    SPLINE
  }

  /** A curve from the end of the one before, through its points. An arc has two. */
  public record Segment(Curve curve, List<Vec3> points) {}

  public static Outline from(Vec3 start) {
    return new Outline(start, TreePVector.empty());
  }

  public static Outline through(List<Vec3> corners) {
    Outline outline = from(corners.getFirst());
    for (Vec3 corner : corners) {
      outline = outline.lineTo(corner);
    }
    return outline;
  }

  public Vec3 end() {
    return segments.isEmpty() ? start : segments.getLast().points().getLast();
  }

  /** A line to where the outline already is adds nothing. */
  public Outline lineTo(Vec3 point) {
    return point.distance(end()) < SAME_POINT ? this : plus(Curve.LINE, List.of(point));
  }

  public Outline plus(Curve curve, List<Vec3> points) {
    return new Outline(start, segments.plus(new Segment(curve, points)));
  }

  public Outline closed() {
    return lineTo(start);
  }

  public Outline moved(Placement by) {
    Outline moved = from(by.point(start));
    for (Segment segment : segments) {
      moved = moved.plus(segment.curve(), segment.points().stream().map(by::point).toList());
    }
    return moved;
  }

  /** The start, and for each segment its curve, its count of points, and those. */
  @JsonValue
  @SuppressWarnings("EnumOrdinal") // The bridge lists the curves in this order.
  double[] numbers() {
    DoubleStream.Builder numbers = DoubleStream.builder();
    DoubleStream.of(start.toArray()).forEach(numbers);
    for (Segment segment : segments) {
      numbers.add(segment.curve().ordinal()).accept(segment.points().size());
      segment.points().forEach(point -> DoubleStream.of(point.toArray()).forEach(numbers));
    }
    return numbers.build().toArray();
  }
}
