package io.scenelog.scene.merge;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.ForkScene;
import io.scenelog.contracts.history.MergeScene;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.manifest.Ancestor;
import io.scenelog.contracts.manifest.Difference;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.journal.decide.Lookups;
import io.scenelog.scene.edit.Edit;
import io.scenelog.scene.version.Versions;
import java.util.Objects;
import java.util.stream.Stream;

/** Forking a scene, and merging one into another. Bodies keep their keys and shapes across both. */
public final class Branches {
  private Branches() {}

  /**
   * Decided in the new scene. Its events hold the whole manifest, so it replays without its source.
   */
  public static Decision<ForkScene.Result> fork(Scene scene, ForkScene call) {
    SceneName source = Objects.requireNonNullElse(call.fromScene(), scene.name());
    refuseEdited(scene.name(), scene.manifest());
    return Drafts.decide(
        scene,
        lookups -> {
          Scene from = lookups.scene(source);
          return Versions.at(
              lookups.index(),
              from,
              Objects.requireNonNullElse(call.atVersion(), from.manifest().version()));
        },
        (ours, theirs) -> {
          refuseEdited(scene.name(), ours);
          var edit = new Edit(ours);
          theirs.bodies().all().forEach(body -> edit.add(new ManifestEvent.BodyStored(body)));
          Stream.concat(
                  withoutAncestors(theirs).items().values().stream(),
                  newAncestors(scene.name(), ours, source, theirs))
              .forEach(item -> edit.add(new ManifestEvent.ItemStored(item)));
          if (!theirs.description().isEmpty()) {
            edit.add(new ManifestEvent.SceneDescribed(theirs.description()));
          }
          return edit.reply(
              new ForkScene.Result(
                  scene.name(), 1, source, theirs.version(), theirs.bodies().size()));
        });
  }

  public static Decision<MergeScene.Result> merge(Scene scene, MergeScene call) {
    SceneName source = call.fromScene();
    Refusal.check(
        !source.equals(scene.name()),
        "A scene cannot be merged into itself. Call this in the scene that should receive the changes.");
    return Drafts.decide(
        scene,
        lookups -> theirSide(lookups, scene, source),
        (ours, theirs) -> {
          if (!Ancestry.takenIn(ours).equals(Ancestry.takenIn(scene.manifest()))) {
            throw new Refusal(
                CONFLICT, "Another merge came into this scene meanwhile. Call this one again.");
          }
          var choices = new Choices(call);
          Merge merge = new Merge(ours, choices).take(theirs.change());
          choices.refuseOpen(
              "Nothing was merged. Call again with resolutions, taking ours or theirs for each, or with otherwise for all.");
          newAncestors(scene.name(), ours, source, theirs.manifest())
              .forEach(ancestor -> merge.add(new ManifestEvent.ItemStored(ancestor)));
          return merge.commit(
              changed -> new MergeScene.Result(source, theirs.manifest().version(), changed));
        });
  }

  /** The other scene, and what it has changed since both were the same. */
  private record TheirSide(Manifest manifest, Difference change) {}

  private static TheirSide theirSide(Lookups lookups, Scene scene, SceneName source) {
    Scene theirs = lookups.scene(source);
    if (theirs.manifest().version() == 0) {
      throw new Refusal(
          NOT_FOUND,
          "There is no scene '%s' with anything to merge. list_scenes shows those that exist.",
          source);
    }
    Manifest base = Ancestry.commonAncestor(lookups.index(), scene, theirs);
    return new TheirSide(
        theirs.manifest(),
        Difference.between(withoutAncestors(base), withoutAncestors(theirs.manifest())));
  }

  /** What our scene takes in for the first time, or further than before, along with theirs. */
  private static Stream<Ancestor> newAncestors(
      SceneName name, Manifest ours, SceneName source, Manifest theirs) {
    Ancestry mine = Ancestry.of(name, ours);
    return Ancestry.of(source, theirs).versions().entrySet().stream()
        .map(entry -> new Ancestor(entry.getKey(), entry.getValue()))
        .filter(
            ancestor ->
                ancestor.version() > mine.version(ancestor.scene())
                    && !ancestor.scene().equals(name));
  }

  private static Manifest withoutAncestors(Manifest manifest) {
    return manifest.applyAll(
        manifest
            .itemsOf(Ancestor.class)
            .<ManifestEvent>map(ancestor -> new ManifestEvent.ItemRemoved(ancestor.key()))
            .toList());
  }

  private static void refuseEdited(SceneName name, Manifest scene) {
    if (scene.version() > 0) {
      throw new Refusal(
          CONFLICT, "The scene '%s' exists. Choose another name for the branch.", name);
    }
  }
}
