package io.scenelog.geometry.script;

import static io.scenelog.contracts.error.ErrorCode.TOO_LARGE;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.ManifestEvent.ShapeDerived;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.graph.Built;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.journal.blob.Blobs;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a script has asked of the scene so far. Its last word on a body counts. */
final class SceneEdits {

  private record Pending(RunScript.Added body, Built built) {}

  private final Map<BodyId, Pending> added = new LinkedHashMap<>();
  private final Map<BodyId, LazyShape> shapes = new HashMap<>();
  private final Set<BodyId> removed = new LinkedHashSet<>();
  private final StringBuilder output = new StringBuilder();
  private @Nullable String description;

  /** Notes what a body's id stands for from here on, which a rehearsal needs too. */
  void name(BodyId id, LazyShape shape) {
    removed.remove(id);
    shapes.put(id, shape);
    if (shapes.size() > Limits.BODIES) {
      throw new Refusal(TOO_LARGE, "A scene holds at most %d bodies.", Limits.BODIES);
    }
  }

  void add(RunScript.Added body, Built built) {
    added.put(body.id(), new Pending(body, built));
  }

  /** The shape that this run has added under an id. */
  Optional<LazyShape> find(BodyId id) {
    Refusal.check(!removed.contains(id), "this script has removed '%s'. Read it before that.", id);
    return Optional.ofNullable(shapes.get(id));
  }

  /** Takes back an addition, and removes the scene's own body if that is what the id means. */
  void remove(BodyId id, boolean inScene) {
    added.remove(id);
    if (shapes.remove(id) == null || inScene) {
      removed.add(id);
    }
  }

  void describe(String text) {
    description = text;
  }

  void log(String line) {
    if (output.length() <= Limits.SCRIPT_OUTPUT_CHARACTERS) {
      output.append(line).append('\n');
    }
  }

  /** Stores the shapes that were added, and lists it all. */
  RunScript.Result commit(Workbench bench, Readings readings) {
    Set<Shape> stored =
        readings.read().stream()
            .flatMap(reading -> readings.shapeRead(reading.id()).stream())
            .collect(Collectors.toSet());
    ShapeData.store(
        added.values().stream()
            .map(pending -> pending.built().data())
            .filter(data -> !stored.contains(data.shape()))
            .toList(),
        bench.blobs());
    String logged =
        output.length() > Limits.SCRIPT_OUTPUT_CHARACTERS
            ? output.substring(0, Limits.SCRIPT_OUTPUT_CHARACTERS)
                + "\n(The rest of the output is left out.)"
            : output.toString().stripTrailing();
    return new RunScript.Result(
        added.values().stream().map(Pending::body).toList(),
        List.copyOf(removed),
        description,
        logged,
        added.values().stream().flatMap(each -> derived(each, bench, readings).stream()).toList(),
        readings.read(),
        List.of());
  }

  /** How a body's new shape comes from its old one, if it does. */
  private static Optional<ShapeDerived> derived(Pending body, Workbench bench, Readings readings) {
    Shape to = body.built().data().shape();
    return readings
        .shapeRead(body.body().id())
        .filter(from -> !from.equals(to) && body.built().descents().containsKey(from))
        .map(
            from -> {
              byte[] descent =
                  Json.bytes(Objects.requireNonNull(body.built().descents().get(from)));
              return new ShapeDerived(
                  from.blob(), to.blob(), bench.blobs().put(descent, Blobs.Keep.FOR_EVER));
            });
  }
}
