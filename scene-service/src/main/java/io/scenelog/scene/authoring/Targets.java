package io.scenelog.scene.authoring;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Group;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.schema.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the bodies that an animation's targets mean. */
final class Targets {
  private final Manifest scene;
  private final Map<String, List<Group>> groups = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, List<Body>> subAssemblies =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  Targets(Manifest scene) {
    this.scene = scene;
    for (Group group : scene.itemsOf(Group.class).toList()) {
      Stream.concat(Stream.of(group.name()), group.aliases().stream())
          .forEach(name -> groups.computeIfAbsent(name, _ -> new ArrayList<>()).add(group));
    }
  }

  List<BodyKey> keys(List<String> targets) {
    return targets.stream()
        .flatMap(target -> bodies(target).stream())
        .map(Body::key)
        .distinct()
        .toList();
  }

  private List<Body> bodies(String target) {
    Bodies bodies = scene.bodies();
    Stream<Supplier<Stream<Body>>> meanings =
        Stream.of(
            () -> BodyId.find(target).flatMap(bodies::find).stream(),
            () ->
                groups.getOrDefault(target, List.of()).stream()
                    .flatMap(group -> bodies.existing(group.bodies())),
            () ->
                Stream.of(GroupPath.parse(target))
                    .filter(path -> !path.equals(GroupPath.ROOT))
                    .flatMap(bodies::under),
            () -> inSubAssembliesNamed(target).stream());
    return meanings
        .map(meaning -> meaning.get().toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("body or group", Excerpt.of(target), known()));
  }

  /** One pass over the scene serves all targets, and only a target that needs it causes it. */
  private List<Body> inSubAssembliesNamed(String name) {
    if (subAssemblies.isEmpty()) {
      for (Body body : scene.bodies().all()) {
        body.group()
            .names()
            .forEach(
                level -> subAssemblies.computeIfAbsent(level, _ -> new ArrayList<>()).add(body));
      }
    }
    return subAssemblies.getOrDefault(name, List.of());
  }

  private Stream<String> known() {
    return Stream.of(
            groups.keySet().stream(),
            subAssemblies.keySet().stream(),
            scene.bodies().stream().map(body -> body.id().value()))
        .flatMap(names -> names);
  }
}
