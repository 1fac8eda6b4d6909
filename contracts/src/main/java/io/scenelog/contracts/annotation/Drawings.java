package io.scenelog.contracts.annotation;

import io.scenelog.contracts.manifest.Anchor;
import io.scenelog.contracts.manifest.Annotation;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.space.Placement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out each annotation's value, lines and labels from the bodies as they are now. */
public final class Drawings {
  /**
   * How far a rigid motion's axes and origin (in millimetres) may be from another's and equal it.
   */
  private static final double SAME_POSE = 1e-7;

  private static final String STALE = "out of date";

  private final Bodies bodies;
  private final Drafting drafting = new Drafting();

  private Drawings(Bodies bodies) {
    this.bodies = bodies;
  }

  /** All of a scene's annotations, but for those whose body has been removed. */
  public static List<Drawing> of(Manifest scene) {
    var drawings = new Drawings(scene.bodies());
    return scene.itemsOf(Annotation.class).flatMap(item -> drawings.draw(item).stream()).toList();
  }

  /** One annotation, unless its body has been removed. */
  public static Optional<Drawing> of(Manifest scene, Annotation annotation) {
    return new Drawings(scene.bodies()).draw(annotation);
  }

  private Optional<Drawing> draw(Annotation annotation) {
    return switch (annotation.subject()) {
      case Annotation.Box(BodyKey key) -> bodies.find(key).map(body -> box(annotation, body));
      case Annotation.Length(Anchor from, Anchor to) ->
          dimension(
              annotation,
              List.of(from, to),
              held -> held.getFirst().datum().parallelTo(held.getLast().datum()),
              held -> drafting.length(held.getFirst(), held.getLast()));
      case Annotation.Gap(Anchor from, Anchor to, Placement pose) ->
          dimension(
              annotation,
              List.of(from, to),
              held ->
                  same(
                      pose, held.getLast().placement().then(held.getFirst().placement().inverse())),
              held -> Drafting.straight(held.getFirst().pin(), held.getLast().pin()));
      case Annotation.Angle(List<Anchor> anchors) ->
          dimension(annotation, anchors, _ -> true, Angles::between);
      case Annotation.Radius(Anchor center, Anchor rim, boolean diameter) ->
          dimension(
              annotation,
              List.of(center, rim),
              _ -> true,
              held -> Drafting.radius(held.getFirst().pin(), held.getLast().pin(), diameter));
    };
  }

  private Optional<Drawing> dimension(
      Annotation annotation,
      List<Anchor> anchors,
      Predicate<List<Held>> holds,
      Function<List<Held>, Draft> draw) {
    List<Held> held = anchors.stream().flatMap(anchor -> Held.of(anchor, bodies).stream()).toList();
    if (held.size() < anchors.size()) {
      return Optional.empty();
    }
    boolean stale = held.stream().anyMatch(Held::reshaped) || !holds.test(held);
    Draft draft = draw.apply(held);
    String text = stale ? annotation.id() + ": " + STALE : draft.text();
    return Optional.of(
        new Drawing(
            annotation.id(),
            stale ? null : draft.value(),
            stale,
            anchors.stream().map(Anchor::body).filter(Objects::nonNull).distinct().toList(),
            draft.strokes(),
            List.of(new Drawing.Label(labelled(annotation, text), draft.labelAt()))));
  }

  private static Drawing box(Annotation annotation, Body body) {
    List<Draft> sides = Drafting.sides(body);
    return new Drawing(
        annotation.id(),
        null,
        false,
        List.of(body.key()),
        Stream.concat(Drafting.cage(body), sides.stream().flatMap(side -> side.strokes().stream()))
            .toList(),
        sides.stream().map(side -> new Drawing.Label(side.text(), side.labelAt())).toList());
  }

  private static String labelled(Annotation annotation, String text) {
    return annotation.label() == null ? text : annotation.label() + " " + text;
  }

  private static boolean same(Placement one, Placement other) {
    double[] rows = one.rows();
    double[] otherRows = other.rows();
    return IntStream.range(0, rows.length)
        .allMatch(at -> Math.abs(rows[at] - otherRows[at]) < SAME_POSE);
  }
}
