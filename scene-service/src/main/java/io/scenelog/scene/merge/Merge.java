package io.scenelog.scene.merge;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.history.Changed;
import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.manifest.Ancestor;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A manifest with changes of others worked in. Taking a change costs that change's size. */
final class Merge {
  private final Manifest start;
  private final Choices choices;
  private final List<ManifestEvent> events = new ArrayList<>();
  private Manifest ours;

  Merge(Manifest ours, Choices choices) {
    this.start = ours;
    this.ours = ours;
    this.choices = choices;
  }

  /** Works in what their side has changed since the base. */
  @CanIgnoreReturnValue
  Merge take(Difference change) {
    Manifest base = change.from();
    Manifest theirs = change.to();
    takeBodies(change.bodies(), base.bodies(), theirs.bodies());
    change.items().forEach(key -> takeItem(key, base, theirs));
    String description =
        choices.pick(
            Optional.of(base.description()),
            ours.description(),
            theirs.description(),
            new Conflict(null, "description", "description"));
    if (!description.equals(ours.description())) {
      add(new ManifestEvent.SceneDescribed(description));
    }
    return this;
  }

  void add(ManifestEvent event) {
    events.add(event);
    ours = ours.apply(event);
  }

  boolean isEmpty() {
    return events.isEmpty();
  }

  <R> Decision<R> commit(Function<Changed, R> result) {
    Edit.checkRoom(start, ours.bodies().size() - start.bodies().size());
    var edit = new Edit(start);
    events.forEach(edit::add);
    return edit.reply(result.apply(changed()));
  }

  private void takeBodies(List<BodyKey> keys, Bodies base, Bodies theirs) {
    var merged = new TreeMap<BodyKey, Optional<Body>>();
    keys.forEach(
        key -> merged.put(key, body(base.find(key), ours.bodies().find(key), theirs.find(key))));
    new IdClashes(ours.bodies(), theirs, merged, choices).settle();
    merged.forEach(
        (key, body) -> {
          if (!body.equals(ours.bodies().find(key))) {
            add(
                body.<ManifestEvent>map(ManifestEvent.BodyStored::new)
                    .orElse(new ManifestEvent.BodyRemoved(key)));
          }
        });
  }

  private Optional<Body> body(Optional<Body> base, Optional<Body> mine, Optional<Body> theirs) {
    if (mine.isPresent() && theirs.isPresent()) {
      return Optional.of(new BodyMerge(base, mine.get(), theirs.get(), choices).merged());
    }
    Optional<Body> survivor = mine.or(() -> theirs);
    if (survivor.isEmpty() || base.isEmpty()) {
      return survivor;
    }
    if (BodyMerge.alike(base.get(), survivor.get())) {
      return Optional.empty();
    }
    return choices.takesTheirs(new Conflict(survivor.get().id(), null, "existence"))
        ? theirs
        : mine;
  }

  private void takeItem(String key, Manifest base, Manifest theirs) {
    Function<Manifest, Optional<Item>> in = side -> Optional.ofNullable(side.items().get(key));
    Optional<Item> mine = in.apply(ours);
    // A later merge's record of how far it got stands, whatever happens to an earlier one.
    if (mine.orElse(null) instanceof Ancestor && !mine.equals(in.apply(base))) {
      return;
    }
    Optional<Item> item =
        choices.pick(Optional.of(in.apply(base)), mine, in.apply(theirs), conflict(key));
    if (!item.equals(mine)) {
      add(
          item.<ManifestEvent>map(ManifestEvent.ItemStored::new)
              .orElse(new ManifestEvent.ItemRemoved(key)));
    }
  }

  /**
   * What is written about one body has that body's key as its id, and is shown as a property of it.
   */
  private Conflict conflict(String itemKey) {
    Optional<Body> about =
        ours.bodies().find(new BodyKey(itemKey.substring(itemKey.indexOf(':') + 1)));
    return about
        .map(body -> new Conflict(body.id(), null, "description"))
        .orElse(new Conflict(null, itemKey, "content"));
  }

  private Changed changed() {
    var added = new ArrayList<BodyId>();
    var removed = new ArrayList<BodyId>();
    var changed = new ArrayList<BodyId>();
    events.stream()
        .flatMap(event -> event.bodyKey().stream())
        .distinct()
        .forEach(
            key -> {
              Optional<Body> before = start.bodies().find(key);
              ours.bodies()
                  .find(key)
                  .ifPresentOrElse(
                      after -> (before.isEmpty() ? added : changed).add(after.id()),
                      () -> before.ifPresent(gone -> removed.add(gone.id())));
            });
    return new Changed(
        page(added), page(removed), page(changed), added.size() + removed.size() + changed.size());
  }

  private static List<BodyId> page(List<BodyId> ids) {
    return ids.stream().limit(Limits.PAGE).toList();
  }
}
