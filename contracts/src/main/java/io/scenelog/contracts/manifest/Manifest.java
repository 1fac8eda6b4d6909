package io.scenelog.contracts.manifest;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.ManifestEvent.BodyRemoved;
import io.scenelog.contracts.manifest.ManifestEvent.BodyRenamed;
import io.scenelog.contracts.manifest.ManifestEvent.BodyRestyled;
import io.scenelog.contracts.manifest.ManifestEvent.BodyStored;
import io.scenelog.contracts.manifest.ManifestEvent.ItemRemoved;
import io.scenelog.contracts.manifest.ManifestEvent.ItemStored;
import io.scenelog.contracts.manifest.ManifestEvent.RunsForgotten;
import io.scenelog.contracts.manifest.ManifestEvent.SceneDescribed;
import io.scenelog.contracts.manifest.ManifestEvent.ScriptRan;
import io.scenelog.contracts.manifest.ManifestEvent.VersionOpened;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * A scene at one version: the fold of its {@link ManifestEvent}s. No two bodies have the same id.
 *
 * @param version the count of changes so far
 * @param items by {@link Item#key()}
 * @param beforeRuns the version before each of the last script runs, newest first
 * @param generations for each id, how many shapes it has stood for and no longer does
 */
public record Manifest(
    long version,
    String description,
    Bodies bodies,
    PSortedMap<String, Item> items,
    List<Long> beforeRuns,
    PSortedMap<String, Integer> generations) {
  public static final Manifest EMPTY =
      new Manifest(0, "", Bodies.NONE, TreePMap.empty(), List.of(), TreePMap.empty());

  /** How many script runs {@code compare_versions} can look back. */
  public static final int RUNS_KEPT = 10;

  public Manifest apply(ManifestEvent event) {
    return switch (event) {
      case VersionOpened(long next) ->
          new Manifest(next, description, bodies, items, beforeRuns, generations);
      case BodyStored(Body body) ->
          withBodies(bodies.with(body.atVersion(version)), generationsAfter(body.key(), body));
      case BodyRestyled(BodyKey key, String name, Appearance look) ->
          changing(key, body -> body.withLook(name, look));
      case BodyRenamed(BodyKey key, BodyId id) -> changing(key, body -> body.withId(id));
      case BodyRemoved(BodyKey key) -> withBodies(bodies.without(key), generationsAfter(key, null));
      case ItemStored(Item item) ->
          new Manifest(
              version, description, bodies, items.plus(item.key(), item), beforeRuns, generations);
      case ItemRemoved(String key) ->
          new Manifest(version, description, bodies, items.minus(key), beforeRuns, generations);
      case SceneDescribed(String text) ->
          new Manifest(version, text, bodies, items, beforeRuns, generations);
      case ManifestEvent.ShapeDerived _, ManifestEvent.VersionsUndone _ -> this;
      case ScriptRan() ->
          withRuns(
              Stream.concat(Stream.of(version - 1), beforeRuns.stream()).limit(RUNS_KEPT).toList());
      case RunsForgotten() -> withRuns(List.of());
    };
  }

  public Manifest applyAll(List<ManifestEvent> events) {
    Manifest manifest = this;
    for (ManifestEvent event : events) {
      manifest = manifest.apply(event);
    }
    return manifest;
  }

  /** The generation of the selection ids that are good for a body now. */
  public int generation(BodyId id) {
    return generations.getOrDefault(id.value(), 0);
  }

  public boolean contains(BodyId id) {
    return bodies.find(id).isPresent();
  }

  /** The body with that id, or a refusal that offers the nearest ids. */
  public Body require(BodyId id) {
    return bodies
        .find(id)
        .orElseThrow(
            () ->
                Refusal.notFound(
                    "body", id.value(), bodies.stream().map(body -> body.id().value())));
  }

  /** The named bodies, each once, or all of them if none is named. */
  public List<Body> select(@Nullable List<BodyId> ids) {
    return ids == null
        ? List.copyOf(bodies.all())
        : ids.stream().distinct().map(this::require).toList();
  }

  public <T extends Item> Optional<T> item(Class<T> type, String id) {
    return Optional.ofNullable(items.get(Item.key(type, id))).map(type::cast);
  }

  /** The items of one type, by id. */
  public <T extends Item> Stream<T> itemsOf(Class<T> type) {
    return items.tailMap(Item.key(type, "")).values().stream()
        .takeWhile(type::isInstance)
        .map(type::cast);
  }

  private Manifest changing(BodyKey key, UnaryOperator<Body> change) {
    return bodies.find(key).map(body -> apply(new BodyStored(change.apply(body)))).orElse(this);
  }

  private Manifest withBodies(Bodies changed, PSortedMap<String, Integer> counted) {
    return new Manifest(version, description, changed, items, beforeRuns, counted);
  }

  /** An id's generation ends when its body is reshaped, renamed or removed. A move keeps it. */
  private PSortedMap<String, Integer> generationsAfter(BodyKey key, @Nullable Body next) {
    return bodies
        .find(key)
        .filter(old -> next == null || !old.hasElementsOf(next))
        .map(old -> generations.plus(old.id().value(), generation(old.id()) + 1))
        .orElse(generations);
  }

  private Manifest withRuns(List<Long> runs) {
    return new Manifest(version, description, bodies, items, runs, generations);
  }
}
