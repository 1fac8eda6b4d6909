package io.scenelog.contracts.manifest;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Event;
import java.util.List;
import java.util.Optional;

/** A change to the manifest. The events of one call start with {@link VersionOpened}. */
public sealed interface ManifestEvent extends Event {
  /** The events that follow, in this outcome, make that version. */
  record VersionOpened(long version) implements ManifestEvent {}

  /** Adds a body, or replaces the one with its key. */
  record BodyStored(Body body) implements ManifestEvent {}

  record BodyRestyled(BodyKey key, String name, Appearance appearance) implements ManifestEvent {}

  record BodyRenamed(BodyKey key, BodyId id) implements ManifestEvent {}

  record BodyRemoved(BodyKey key) implements ManifestEvent {}

  /** Adds an item, or replaces the one with its key. */
  record ItemStored(Item item) implements ManifestEvent {}

  record ItemRemoved(String key) implements ManifestEvent {}

  record SceneDescribed(String description) implements ManifestEvent {}

  /**
   * The kernel made one shape from another. The manifest does not change by this.
   *
   * @param descent a blob that says what became of each face, edge and vertex
   */
  record ShapeDerived(BlobHash from, BlobHash to, BlobHash descent) implements ManifestEvent {}

  /** This version is the work of a script, so {@code compare_versions} counts it. */
  record ScriptRan() implements ManifestEvent {}

  /** {@code compare_versions} no longer counts the runs so far. */
  record RunsForgotten() implements ManifestEvent {}

  /**
   * This version takes those back. The manifest does not change by this, but by the events beside
   * it.
   */
  record VersionsUndone(List<Long> versions) implements ManifestEvent {}

  /** The key of the item that this event changes, if it changes one. */
  default Optional<String> itemKey() {
    return switch (this) {
      case ItemStored stored -> Optional.of(stored.item().key());
      case ItemRemoved removed -> Optional.of(removed.key());
      default -> Optional.empty();
    };
  }

  /** The body that this event changes, if it changes one. */
  default Optional<BodyKey> bodyKey() {
    return switch (this) {
      case BodyStored stored -> Optional.of(stored.body().key());
      case BodyRestyled restyled -> Optional.of(restyled.key());
      case BodyRenamed renamed -> Optional.of(renamed.key());
      case BodyRemoved removed -> Optional.of(removed.key());
      default -> Optional.empty();
    };
  }
}
