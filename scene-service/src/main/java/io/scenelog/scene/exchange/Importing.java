package io.scenelog.scene.exchange;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.Page;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FiledParts;
import io.scenelog.contracts.exchange.ImportFile;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.PlaceShapes;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Import;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds a file's parts as bodies in a group of their own, or updates those of an earlier import. */
public final class Importing {
  private final Call call;
  private final ImportFile arguments;
  private final Optional<Import> updated;

  private Importing(Call call, ImportFile arguments, Optional<Import> updated) {
    this.call = call;
    this.arguments = arguments;
    this.updated = updated;
  }

  public static Decision<ImportFile.Result> decide(
      Manifest scene, Call call, ImportFile arguments) {
    return new Importing(
            call,
            arguments,
            Optional.ofNullable(arguments.update()).map(group -> earlierImport(scene, group)))
        .read(scene);
  }

  /** The name, or else the first of "name (2)", "name (3)" and so on that is free. */
  static String numbered(String name, Predicate<String> free) {
    String numbered = name;
    for (int copy = 2; !free.test(numbered); copy++) {
      numbered = name + " (" + copy + ")";
    }
    return numbered;
  }

  private static Import earlierImport(Manifest scene, GroupPath group) {
    return scene
        .item(Import.class, group.toString())
        .filter(_ -> scene.bodies().hasGroup(group))
        .orElseThrow(
            () ->
                Refusal.notFound(
                    "imported group",
                    group.toString(),
                    scene
                        .itemsOf(Import.class)
                        .filter(item -> scene.bodies().hasGroup(item.group()))
                        .map(Import::id)));
  }

  private Decision<ImportFile.Result> read(Manifest scene) {
    return Decision.query(
        lookups -> Filing.of(lookups, scene, call.id(), arguments, updated),
        (now, filing) -> settle(now.manifest(), filing, Map.of()));
  }

  /** Other calls go on while this one waits, so whatever they have made stale is done again. */
  private Decision<ImportFile.Result> settle(
      Manifest scene, Filing filing, Map<PlaceShapes.Placing, Geometry> placed) {
    if (updated.isPresent() && !updated.get().equals(earlierImport(scene, updated.get().group()))) {
      throw new Refusal(
          ErrorCode.CONFLICT,
          "'%s' was updated by someone else meanwhile. Look at it, and import again if yours is newer.",
          updated.get().group());
    }
    if (newAnimations(filing)
        .anyMatch(animation -> scene.item(Animation.class, animation.name()).isPresent())) {
      return read(scene);
    }
    List<BodyUpdate> updates = updates(scene, filing);
    List<PlaceShapes.Placing> places =
        updates.stream().flatMap(update -> update.newPlace().stream()).distinct().toList();
    if (placed.keySet().containsAll(places)) {
      return commit(scene, filing, updates, placed);
    }
    return Decision.run(
        new PlaceShapes(places),
        (now, found) ->
            settle(
                now.manifest(),
                filing,
                IntStream.range(0, places.size())
                    .boxed()
                    .collect(Collectors.toMap(places::get, found.geometries()::get))));
  }

  /** A body that users have removed stays removed. */
  private static List<BodyUpdate> updates(Manifest scene, Filing filing) {
    Map<BodyKey, Part> earlier = filing.earlierParts();
    var updates = new ArrayList<BodyUpdate>();
    for (int index = 0; index < filing.filed().keys().size(); index++) {
      BodyKey key = filing.filed().keys().get(index);
      Part before = earlier.get(key);
      Optional<Body> body = scene.bodies().find(key);
      if (before != null && body.isPresent()) {
        updates.add(new BodyUpdate(body.get(), before, filing.filed().parts().get(index)));
      }
    }
    return updates;
  }

  private Decision<ImportFile.Result> commit(
      Manifest scene,
      Filing filing,
      List<BodyUpdate> updates,
      Map<PlaceShapes.Placing, Geometry> placed) {
    GroupPath root =
        updated
            .map(Import::group)
            .orElseGet(
                () ->
                    GroupPath.ROOT.child(
                        numbered(
                            filing.root(),
                            name -> !scene.bodies().hasGroup(GroupPath.ROOT.child(name)))));
    Set<BodyKey> kept = Set.copyOf(filing.filed().keys());
    List<Body> removed =
        scene
            .bodies()
            .existing(filing.earlier().keys())
            .filter(body -> !kept.contains(body.key()))
            .toList();
    List<Body> changed =
        updates.stream()
            .flatMap(
                update ->
                    Stream.of(update.updated(placed, source()))
                        .filter(body -> !body.equals(update.body())))
            .toList();
    List<Body> added = newBodies(scene, filing, root);
    Edit.checkRoom(scene, added.size() - removed.size());

    var edit = new Edit(scene);
    removed.forEach(body -> edit.add(new ManifestEvent.BodyRemoved(body.key())));
    Stream.concat(changed.stream(), added.stream())
        .forEach(body -> edit.add(new ManifestEvent.BodyStored(body)));
    animate(scene, filing, edit);
    edit.add(new ManifestEvent.ItemStored(new Import(root, filing.blob())));
    return edit.reply(
        new ImportFile.Result(
            added.stream()
                .limit(Limits.PAGE)
                .map(body -> new ImportFile.Added(body.id(), body.name()))
                .toList(),
            added.size(),
            root,
            idsIfUpdating(changed),
            idsIfUpdating(removed),
            updated.map(_ -> changed.size()).orElse(null),
            updated.map(_ -> removed.size()).orElse(null),
            warnings(filing, updates)));
  }

  private List<Body> newBodies(Manifest scene, Filing filing, GroupPath root) {
    Set<BodyKey> known = Set.copyOf(filing.earlier().keys());
    var ids = new FreshIds(scene, Objects.requireNonNullElse(arguments.idPrefix(), ""));
    var bodies = new ArrayList<Body>();
    for (int index = 0; index < filing.filed().keys().size(); index++) {
      BodyKey key = filing.filed().keys().get(index);
      Part part = filing.filed().parts().get(index);
      if (!known.contains(key)) {
        bodies.add(
            new Body(
                key,
                ids.next(part.name()),
                part.name(),
                root.resolve(part.group()),
                part.geometry(),
                part.appearance(),
                source(),
                0));
      }
    }
    return bodies;
  }

  /** Animations follow the file too, unless users have redefined or removed them. */
  private static void animate(Manifest scene, Filing filing, Edit edit) {
    Map<String, Animation> revised =
        stored(filing.filed()).collect(Collectors.toMap(Animation::name, animation -> animation));
    stored(filing.earlier())
        .filter(old -> scene.item(Animation.class, old.name()).equals(Optional.of(old)))
        .forEach(
            old -> {
              Animation next = revised.get(old.name());
              edit.add(
                  next == null
                      ? new ManifestEvent.ItemRemoved(old.key())
                      : new ManifestEvent.ItemStored(next));
            });
    newAnimations(filing).forEach(animation -> edit.add(new ManifestEvent.ItemStored(animation)));
  }

  private static Stream<Animation> newAnimations(Filing filing) {
    Set<String> known = stored(filing.earlier()).map(Animation::name).collect(Collectors.toSet());
    return stored(filing.filed()).filter(animation -> !known.contains(animation.name()));
  }

  private static Stream<Animation> stored(FiledParts file) {
    return file.animations().stream().map(FiledParts.FiledAnimation::stored);
  }

  private static List<String> warnings(Filing filing, List<BodyUpdate> updates) {
    List<BodyUpdate> losing = updates.stream().filter(BodyUpdate::losesEdits).toList();
    int unnamed = losing.size() - Limits.PAGE;
    String overwritten =
        losing.stream()
            .limit(Limits.PAGE)
            .map(update -> update.body().id().value())
            .collect(Collectors.joining(", "));
    return overwritten.isEmpty()
        ? filing.warnings()
        : Stream.concat(
                filing.warnings().stream(),
                Stream.of(
                    "The file's new shapes replaced edits to these bodies, which undo brings back: "
                        + overwritten
                        + (unnamed > 0 ? ", and " + unnamed + " more." : ".")))
            .toList();
  }

  private @Nullable List<BodyId> idsIfUpdating(List<Body> bodies) {
    return updated.isPresent()
        ? Page.of(bodies.stream().map(Body::id), Limits.PAGE_CHARACTERS / 3, BodyId::characters)
            .entries()
        : null;
  }

  private String source() {
    return arguments.inputPath().file().name();
  }
}
