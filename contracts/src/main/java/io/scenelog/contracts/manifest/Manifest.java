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
 */
public record Manifest(
    long version,
    String description,
    Bodies bodies,
    PSortedMap<String, Item> items,
    List<Long> beforeRuns) {
  public static final Manifest EMPTY =
      new Manifest(0, "", Bodies.NONE, TreePMap.empty(), List.of());

  /** How many script runs {@code compare_versions} can look back. */
  public static final int RUNS_KEPT = 10;

  public Manifest apply(ManifestEvent event) {
    return switch (event) {
      case VersionOpened(long next) -> new Manifest(next, description, bodies, items, beforeRuns);
      case BodyStored(Body body) -> withBodies(bodies.with(body.atVersion(version)));
      case BodyRestyled(BodyKey key, String name, Appearance look) ->
          changing(key, body -> body.withLook(name, look));
      case BodyRenamed(BodyKey key, BodyId id) -> changing(key, body -> body.withId(id));
      case BodyRemoved(BodyKey key) -> withBodies(bodies.without(key));
      case ItemStored(Item item) ->
          new Manifest(version, description, bodies, items.plus(item.key(), item), beforeRuns);
      case ItemRemoved(String key) ->
          new Manifest(version, description, bodies, items.minus(key), beforeRuns);
      case SceneDescribed(String text) -> new Manifest(version, text, bodies, items, beforeRuns);
      case ScriptRan() ->
          withRuns(
              Stream.concat(Stream.of(version - 1), beforeRuns.stream()).limit(RUNS_KEPT).toList());
      case RunsForgotten() -> withRuns(List.of());
    };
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

  private Manifest withBodies(Bodies changed) {
    return new Manifest(version, description, changed, items, beforeRuns);
  }

  private Manifest withRuns(List<Long> runs) {
    return new Manifest(version, description, bodies, items, runs);
  }
}
