package io.scenelog.scene.authoring;

import io.scenelog.contracts.authoring.RemoveItem;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Annotation;
import io.scenelog.contracts.manifest.Document;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.schema.Excerpt;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finding, replacing and removing the items that users name. */
public final class Items {
  private Items() {}

  public static Decision<RemoveItem.Result> remove(Manifest scene, RemoveItem call) {
    Class<? extends Item> type =
        switch (call.kind()) {
          case GROUP -> Group.class;
          case DOCUMENT -> Document.class;
          case ANIMATION -> Animation.class;
          case ANNOTATION -> Annotation.class;
        };
    Item item =
        find(scene, type, call.id())
            .orElseThrow(
                () ->
                    Refusal.notFound(
                        call.kind().name().toLowerCase(Locale.ROOT),
                        Excerpt.of(call.id()),
                        scene.itemsOf(type).map(Item::id)));
    return new Edit(scene)
        .add(new ManifestEvent.ItemRemoved(item.key()))
        .reply(new RemoveItem.Result(item.id()));
  }

  /** The item with that id, or else with that id in other letter case. */
  static <T extends Item> Optional<T> find(Manifest scene, Class<T> type, String id) {
    return scene.item(type, id).or(() -> Optional.ofNullable(byName(scene, type).get(id)));
  }

  /** The items of one type by their ids, in any letter case. */
  static <T extends Item> Map<String, T> byName(Manifest scene, Class<T> type) {
    var items = new TreeMap<String, T>(String.CASE_INSENSITIVE_ORDER);
    scene.itemsOf(type).forEach(item -> items.put(item.id(), item));
    return items;
  }

  static void replace(@Nullable Item old, Item item, Edit edit) {
    if (old != null && !old.key().equals(item.key())) {
      edit.add(new ManifestEvent.ItemRemoved(old.key()));
    }
    edit.add(new ManifestEvent.ItemStored(item));
  }
}
