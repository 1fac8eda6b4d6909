package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;

/**
 * A scene's bodies, in the order of their making, and found by key, id or group. Every change
 * shares all but a logarithm of its structure with the value before.
 */
public final class Bodies {
  public static final Bodies NONE =
      new Bodies(TreePMap.empty(), TreePMap.empty(), TreePMap.empty());

  private final TreePMap<BodyKey, Body> byKey;
  private final TreePMap<BodyId, BodyKey> byId;
  private final TreePMap<String, BodyKey> byGroup;

  private Bodies(
      TreePMap<BodyKey, Body> byKey,
      TreePMap<BodyId, BodyKey> byId,
      TreePMap<String, BodyKey> byGroup) {
    this.byKey = byKey;
    this.byId = byId;
    this.byGroup = byGroup;
  }

  /** Their keys must differ, and so must their ids. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Bodies of(List<Body> bodies) {
    var byKey = new TreeMap<BodyKey, Body>();
    var byId = new TreeMap<BodyId, BodyKey>();
    var byGroup = new TreeMap<String, BodyKey>();
    for (Body body : bodies) {
      byKey.put(body.key(), body);
      byId.put(body.id(), body.key());
      byGroup.put(placeInTree(body), body.key());
    }
    return new Bodies(
        TreePMap.fromSortedMap(byKey),
        TreePMap.fromSortedMap(byId),
        TreePMap.fromSortedMap(byGroup));
  }

  @JsonValue
  public Collection<Body> all() {
    return byKey.values();
  }

  public Stream<Body> stream() {
    return all().stream();
  }

  public int size() {
    return byKey.size();
  }

  public Optional<Body> find(BodyKey key) {
    return Optional.ofNullable(byKey.get(key));
  }

  public Optional<Body> find(BodyId id) {
    return Optional.ofNullable(byId.get(id)).flatMap(this::find);
  }

  /** The bodies with those keys, passing over any that are gone. */
  public Stream<Body> existing(Collection<BodyKey> keys) {
    return keys.stream().map(byKey::get).filter(Objects::nonNull);
  }

  /** The key of the body made last, in a scene that has bodies. */
  public BodyKey newest() {
    return byKey.lastKey();
  }

  /** The bodies made after the one with that key, whether or not it still exists. */
  public Stream<Body> after(BodyKey key) {
    return byKey.tailMap(key, false).values().stream();
  }

  /** The bodies made before the one with that key, the latest first. */
  public Stream<Body> before(BodyKey key) {
    return byKey.headMap(key, false).descendingMap().values().stream();
  }

  /** The bodies in a group or anywhere below it. */
  public Stream<Body> under(GroupPath group) {
    return below(group).values().stream().sorted().map(byKey::get);
  }

  /**
   * The same with no sorting: a group's own bodies, then each of its sub-assemblies in turn.
   *
   * @param after the {@link #placeInTree} of a body, whether or not it still exists, or empty for
   *     all
   */
  public Stream<Body> inTreeOrder(GroupPath group, String after) {
    return below(group).tailMap(after, false).values().stream().map(byKey::get);
  }

  /** How many are in a group or anywhere below it. */
  public int count(GroupPath group) {
    return below(group).size();
  }

  /** The keys, in order, of the bodies that only one has, or that differ in more than version. */
  List<BodyKey> differingFrom(Bodies other) {
    var keys = new ArrayList<BodyKey>();
    Iterator<Body> these = all().iterator();
    Iterator<Body> those = other.all().iterator();
    Body one = next(these);
    Body another = next(those);
    while (one != null && another != null) {
      int order = one.key().compareTo(another.key());
      if (order != 0 || !one.atVersion(another.version()).equals(another)) {
        keys.add((order < 0 ? one : another).key());
      }
      one = order <= 0 ? next(these) : one;
      another = order >= 0 ? next(those) : another;
    }
    Stream.of(one, another).filter(Objects::nonNull).forEach(body -> keys.add(body.key()));
    Stream.of(these, those).forEach(rest -> rest.forEachRemaining(body -> keys.add(body.key())));
    return keys;
  }

  private static @Nullable Body next(Iterator<Body> bodies) {
    return bodies.hasNext() ? bodies.next() : null;
  }

  public boolean hasGroup(GroupPath group) {
    return !below(group).isEmpty();
  }

  /** Adds a body, or replaces the one with its key. */
  public Bodies with(Body body) {
    Body old = byKey.get(body.key());
    if (old != null && old.id().equals(body.id()) && old.group().equals(body.group())) {
      return new Bodies(byKey.plus(body.key(), body), byId, byGroup);
    }
    Bodies rest = without(body.key());
    return new Bodies(
        rest.byKey.plus(body.key(), body),
        rest.byId.plus(body.id(), body.key()),
        rest.byGroup.plus(placeInTree(body), body.key()));
  }

  public Bodies without(BodyKey key) {
    Body body = byKey.get(key);
    if (body == null) {
      return this;
    }
    // Within one version two bodies can swap ids, so this id may be another's by now.
    boolean holdsId = key.equals(byId.get(body.id()));
    return new Bodies(
        byKey.minus(key), holdsId ? byId.minus(body.id()) : byId, byGroup.minus(placeInTree(body)));
  }

  private TreePMap<String, BodyKey> below(GroupPath group) {
    String path = group.toString();
    // '0' is the character after '/', so the range holds just what starts with "path/".
    return path.isEmpty() ? byGroup : byGroup.subMap(path + '/', path + '0');
  }

  /** Text that sorts as the assembly tree does. */
  public static String placeInTree(Body body) {
    return body.group() + "//" + body.key();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bodies bodies && byKey.equals(bodies.byKey);
  }

  @Override
  public int hashCode() {
    return byKey.hashCode();
  }
}
