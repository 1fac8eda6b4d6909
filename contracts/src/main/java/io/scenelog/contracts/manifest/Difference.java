package io.scenelog.contracts.manifest;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where two manifests may differ. They are the same in all other bodies and items, so what works
 * from this costs the size of the change and not that of the scene.
 *
 * @param bodies in order
 * @param items by {@link Item#key()}
 */
public record Difference(Manifest from, Manifest to, List<BodyKey> bodies, List<String> items) {
  /** Takes one pass over both. */
  public static Difference between(Manifest from, Manifest to) {
    return new Difference(
        from,
        to,
        from.bodies().differingFrom(to.bodies()),
        Stream.concat(from.items().keySet().stream(), to.items().keySet().stream())
            .distinct()
            .filter(key -> !Objects.equals(from.items().get(key), to.items().get(key)))
            .toList());
  }

  /** What some events touched, on the way from one manifest to the other. */
  public static Difference by(List<ManifestEvent> events, Manifest from, Manifest to) {
    return new Difference(
        from,
        to,
        events.stream().flatMap(event -> event.bodyKey().stream()).sorted().distinct().toList(),
        events.stream().flatMap(event -> event.itemKey().stream()).distinct().toList());
  }

  public Difference reversed() {
    return new Difference(to, from, bodies, items);
  }

  /** Whether no body has come or gone, and each has kept that property. */
  public boolean keeps(Function<Body, Object> property) {
    return bodies.stream().allMatch(key -> keeps(key, property));
  }

  public boolean keeps(BodyKey key, Function<Body, Object> property) {
    return from.bodies().find(key).map(property).equals(to.bodies().find(key).map(property));
  }

  /** Each item that may differ, as it was and as it is. */
  public Stream<Item> eitherItems() {
    return Stream.of(from, to)
        .flatMap(side -> items.stream().map(side.items()::get))
        .filter(Objects::nonNull);
  }
}
