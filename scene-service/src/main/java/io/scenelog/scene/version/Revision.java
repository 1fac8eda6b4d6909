package io.scenelog.scene.version;

import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcollections.TreePMap;

/**
 * What made one version.
 *
 * @param before just those bodies and items that it touched, as they were, each body with its
 *     version
 */
public record Revision(CallId call, String actor, List<ManifestEvent> events, Manifest before) {
  static Manifest touchedBy(List<ManifestEvent> events, Manifest whole) {
    Difference change = Difference.by(events, whole, whole);
    boolean described = events.stream().anyMatch(ManifestEvent.SceneDescribed.class::isInstance);
    return new Manifest(
        0,
        described ? whole.description() : "",
        Bodies.of(whole.bodies().existing(change.bodies()).toList()),
        TreePMap.from(
            change.items().stream()
                .filter(whole.items()::containsKey)
                .collect(Collectors.toMap(key -> key, whole.items()::get))),
        List.of(),
        TreePMap.empty());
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
