package io.scenelog.scene.merge;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.ForkScene;
import io.scenelog.contracts.history.MergeScene;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Ancestor;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Lookups;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Objects;

/** Forking a scene, and merging one into another. Bodies keep their keys and shapes across both. */
public final class Branches {
  private Branches() {}

  /** The other scene, and what both sides started from. */
  private record Sides(Manifest base, Manifest theirs) {}

  /**
   * Decided in the new scene. Its events hold the whole manifest, so it replays without its source.
   */
  public static Decision<ForkScene.Result> fork(Scene scene, ForkScene call) {
    SceneName source = Objects.requireNonNullElse(call.fromScene(), scene.name());
    refuseEdited(scene);
    return Decision.query(
        lookups -> {
          Scene from = lookups.scene(source);
          return Versions.at(
              lookups.index(),
              from,
              Objects.requireNonNullElse(call.atVersion(), from.manifest().version()));
        },
        (now, theirs) -> {
          refuseEdited(now);
          Merge merge = merged(now, source, new Sides(Manifest.EMPTY, theirs), List.of());
          return merge.commit(
              _ ->
                  new ForkScene.Result(
                      now.name(), 1, source, theirs.version(), theirs.bodies().size()));
        });
  }

  public static Decision<MergeScene.Result> merge(Scene scene, MergeScene call) {
    SceneName source = call.fromScene();
    Refusal.check(
        !source.equals(scene.name()),
        "A scene cannot be merged into itself. Call this in the scene that should receive the changes.");
    return Decision.query(
        lookups -> sides(lookups, scene, source),
        (now, sides) -> {
          if (!now.manifest()
              .itemsOf(Ancestor.class)
              .toList()
              .equals(scene.manifest().itemsOf(Ancestor.class).toList())) {
            throw new Refusal(
                CONFLICT, "Another merge came into this scene meanwhile. Call this one again.");
          }
          Merge merge =
              merged(now, source, sides, Objects.requireNonNullElse(call.resolutions(), List.of()));
          merge.refuseConflicts(
              "Nothing was merged. Call again with resolutions, taking ours or theirs for each.");
          return merge.commit(
              changed -> new MergeScene.Result(source, sides.theirs().version(), changed));
        });
  }

  private static Sides sides(Lookups lookups, Scene scene, SceneName source) {
    Scene theirs = lookups.scene(source);
    if (theirs.manifest().version() == 0) {
      throw new Refusal(
          NOT_FOUND,
          "There is no scene '%s' with anything to merge. list_scenes shows those that exist.",
          source);
    }
    return new Sides(Lineage.commonAncestor(lookups.index(), scene, theirs), theirs.manifest());
  }

  private static Merge merged(
      Scene scene, SceneName source, Sides sides, List<MergeScene.Resolution> resolutions) {
    Merge merge =
        new Merge(scene.manifest(), resolutions)
            .take(withoutAncestors(sides.base()), withoutAncestors(sides.theirs()));
    Lineage mine = Lineage.of(scene.name(), scene.manifest());
    Lineage.of(source, sides.theirs())
        .versions()
        .forEach(
            (ancestor, version) -> {
              if (version > mine.version(ancestor) && !ancestor.equals(scene.name())) {
                merge.add(new ManifestEvent.ItemStored(new Ancestor(ancestor, version)));
              }
            });
    return merge;
  }

  private static Manifest withoutAncestors(Manifest manifest) {
    return manifest.applyAll(
        manifest
            .itemsOf(Ancestor.class)
            .<ManifestEvent>map(ancestor -> new ManifestEvent.ItemRemoved(ancestor.key()))
            .toList());
  }

  private static void refuseEdited(Scene scene) {
    if (scene.manifest().version() > 0) {
      throw new Refusal(
          CONFLICT, "The scene '%s' exists. Choose another name for the branch.", scene.name());
    }
  }
}
