package io.scenelog.contracts.annotation;

import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What to draw for one annotation, in the scene's coordinates and over the bodies.
 *
 * @param value millimetres or degrees; none for a bounding box, or if it is stale
 * @param stale whether an edit has taken away what it measured; it is then drawn greyed
 * @param bodies it is shown while any of these is, or always if there are none
 */
public record Drawing(
    String id,
    @Nullable Double value,
    boolean stale,
    List<BodyKey> bodies,
    List<Stroke> strokes,
    List<Label> labels) {
  /** A point that goes with its body, if it has one, in an exploded or animated view. */
  public record Pin(Vec3 point, @Nullable BodyKey body) {
    public Pin at(Vec3 other) {
      return new Pin(other, body);
    }

    public Pin moved(Vec3 by) {
      return at(point.plus(by));
    }
  }

  /** A line through two or more points. */
  public record Stroke(Style style, List<Pin> points) {
    static Stroke of(Style style, Pin... points) {
      return new Stroke(style, List.of(points));
    }
  }

  /** A text with its centre at a point. */
  public record Label(String text, Pin at) {}

  public enum Style {
    /** With an arrowhead at each end. */
    DIMENSION,
    /** With an arrowhead at its last point. */
    LEADER,
    /** Thinner, and with no arrowhead. */
    EXTENSION
  }

  /** The same with every pin in another place. */
  public Drawing moved(UnaryOperator<Pin> move) {
    return new Drawing(
        id,
        value,
        stale,
        bodies,
        strokes.stream()
            .map(stroke -> new Stroke(stroke.style, stroke.points.stream().map(move).toList()))
            .toList(),
        labels.stream().map(label -> new Label(label.text, move.apply(label.at))).toList());
  }
}
