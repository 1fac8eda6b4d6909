package io.scenelog.scene.version;

import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Item;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What made one version.
 *
 * @param before just those bodies and items that it touched, as they were
 */
public record Revision(CallId call, String actor, List<ManifestEvent> events, Manifest before) {
  static Manifest touchedBy(List<ManifestEvent> events, Manifest whole) {
    Manifest touched = Manifest.EMPTY;
    for (ManifestEvent event : events) {
      Optional<Body> body = event.bodyKey().flatMap(key -> whole.bodies().find(key));
      Optional<Item> item = event.itemKey().map(whole.items()::get);
      if (body.isPresent()) {
        touched = touched.apply(new ManifestEvent.BodyStored(body.get()));
      } else if (item.isPresent()) {
        touched = touched.apply(new ManifestEvent.ItemStored(item.get()));
      } else if (event instanceof ManifestEvent.SceneDescribed) {
        touched = touched.apply(new ManifestEvent.SceneDescribed(whole.description()));
      }
    }
    return touched;
  }

  /** The same bodies and items, as it left them. */
  public Manifest after() {
    return before.applyAll(events);
  }

  /** The versions that these events take back, if they are an undo. */
  public static List<Long> undid(List<ManifestEvent> events) {
    return events.stream()
        .flatMap(
            event ->
                event instanceof ManifestEvent.VersionsUndone(List<Long> versions)
                    ? versions.stream()
                    : Stream.empty())
        .toList();
  }
}
