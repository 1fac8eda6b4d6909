package io.scenelog.scene.edit;

import static io.scenelog.contracts.error.ErrorCode.CONFLICT;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Ancestor;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.ManifestEvent.BodyRemoved;
import io.scenelog.contracts.manifest.ManifestEvent.BodyRenamed;
import io.scenelog.contracts.manifest.ManifestEvent.BodyRestyled;
import io.scenelog.contracts.manifest.Restyle;
import io.scenelog.contracts.scene.ClearScene;
import io.scenelog.contracts.scene.RemoveBody;
import io.scenelog.contracts.scene.RenameBody;
import io.scenelog.contracts.scene.SetAppearance;
import io.scenelog.journal.decide.Decision;
import java.util.Objects;

/** Restyling, renaming and removing bodies. */
public final class BodyEdits {
  private BodyEdits() {}

  /** Changes only what the call names. */
  public static Decision<SetAppearance.Result> restyle(Manifest scene, SetAppearance call) {
    Body body = scene.require(call.bodyId());
    Appearance look =
        new Restyle(call.color(), call.opacity(), call.roughness(), call.metallic())
            .applyTo(body.appearance());
    String name = Objects.requireNonNullElse(call.name(), body.name());
    return new Edit(scene)
        .add(new BodyRestyled(body.key(), name, look))
        .reply(
            new SetAppearance.Result(
                body.id(), look.color(), look.roughness(), look.metallic(), name));
  }

  /** Gives a body another id. Its key stays, so views and graphs follow it. */
  public static Decision<RenameBody.Result> rename(Manifest scene, RenameBody call) {
    Body body = scene.require(call.bodyId());
    if (scene.contains(call.newBodyId())) {
      throw new Refusal(
          CONFLICT,
          "A body with the id '%s' exists. Remove it or choose another id.",
          call.newBodyId());
    }
    var edit = new Edit(scene).add(new BodyRenamed(body.key(), call.newBodyId()));
    // A body that was never given a name goes by its id, and goes on doing so.
    if (body.name().equals(body.id().value())) {
      edit.add(new BodyRestyled(body.key(), call.newBodyId().value(), body.appearance()));
    }
    return edit.reply(new RenameBody.Result(new RenameBody.Renamed(body.id(), call.newBodyId())));
  }

  public static Decision<RemoveBody.Result> remove(Manifest scene, RemoveBody call) {
    Body body = scene.require(call.bodyId());
    return new Edit(scene).add(new BodyRemoved(body.key())).reply(new RemoveBody.Result(body.id()));
  }

  /**
   * Leaves an empty scene. The journal keeps every version, with or without {@code keepHistory}.
   */
  public static Decision<ClearScene.Result> clear(Manifest scene, ClearScene call) {
    var edit = new Edit(scene);
    scene.bodies().all().forEach(body -> edit.add(new BodyRemoved(body.key())));
    // Which branches it has taken in is history, and not content.
    scene.items().values().stream()
        .filter(item -> !(item instanceof Ancestor))
        .forEach(item -> edit.add(new ManifestEvent.ItemRemoved(item.key())));
    edit.add(new ManifestEvent.SceneDescribed(""));
    if (!Boolean.TRUE.equals(call.keepHistory())) {
      edit.add(new ManifestEvent.RunsForgotten());
    }
    return edit.reply(new ClearScene.Result(scene.bodies().size()));
  }
}
