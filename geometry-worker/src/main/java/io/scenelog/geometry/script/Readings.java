package io.scenelog.geometry.script;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.script.RunScript.Pinned;
import io.scenelog.contracts.script.RunScript.Reading;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.SelectionId;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Node;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The bodies that a script asks for. After the first that was not pinned, the run is only a
 * rehearsal, which goes on until it needs a real shape, to learn what else to ask for.
 */
final class Readings {
  /** Ends a rehearsal. */
  static final class Unpinned extends RuntimeException {}

  private final Map<Reading, Pinned> pinned = new HashMap<>();
  private final Map<Node, Pinned> bodies = new HashMap<>();
  private final Set<Reading> read = new LinkedHashSet<>();
  private final Set<Reading> wanted = new LinkedHashSet<>();

  Readings(List<Pinned> given) {
    given.forEach(body -> pinned.put(body.reading(), body));
  }

  /** Empty if the body was not pinned. */
  Optional<Geometry> body(Reading reading) {
    return ask(reading).map(Readings::geometry);
  }

  /** The body that a selection id is on: the present one, or one read at an earlier version. */
  Geometry bodyOf(SelectionId id) {
    Pinned present = ask(new Reading(id.bodyId(), null)).orElseThrow(Unpinned::new);
    return Stream.concat(Stream.of(present), read.stream().map(pinned::get))
        .filter(body -> body.reading().id().equals(id.bodyId()))
        .filter(body -> body.generation() == id.generation())
        .findFirst()
        .map(Readings::geometry)
        .orElseThrow(id::stale);
  }

  /** The shape that a body had when the run began, if the script has read it. */
  Optional<Shape> shapeRead(BodyId id) {
    var reading = new Reading(id, null);
    return Optional.ofNullable(read.contains(reading) ? pinned.get(reading) : null)
        .map(Pinned::geometry)
        .map(Geometry::shape);
  }

  /** Notes that a shape is a body, so that its elements have selection ids. */
  void identify(LazyShape shape, Reading reading) {
    bodies.put(shape.node(), Objects.requireNonNull(pinned.get(reading)));
  }

  /** The feature with its selection id, if the shape is a body. */
  Feature named(LazyShape shape, Feature feature) {
    Pinned body = bodies.get(shape.node());
    return body == null
        ? feature
        : feature.named(new SelectionId(body.reading().id(), body.generation(), feature.element()));
  }

  boolean rehearsing() {
    return !wanted.isEmpty();
  }

  List<Reading> read() {
    return List.copyOf(read);
  }

  List<Reading> wanted() {
    return List.copyOf(wanted);
  }

  private Optional<Pinned> ask(Reading reading) {
    Pinned body = pinned.get(reading);
    (body == null ? wanted : read).add(reading);
    if (wanted.size() > Limits.BODIES) {
      throw new Unpinned();
    }
    return Optional.ofNullable(body);
  }

  private static Geometry geometry(Pinned body) {
    if (body.geometry() == null) {
      throw new Refusal(Objects.requireNonNull(body.failure()));
    }
    return body.geometry();
  }
}
