package io.scenelog.scene.script;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.script.TransformBody;
import io.scenelog.contracts.script.TransformShape;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.List;
import java.util.Objects;

/** Moves, turns or scales a body, or a copy of it. */
public final class Transforming {
  private Transforming() {}

  public static Decision<TransformBody.Result> decide(
      Manifest scene, Call call, TransformBody arguments) {
    Body body = scene.require(arguments.bodyId());
    Geometry old = body.geometry();
    Vec3 shift = Objects.requireNonNullElse(arguments.translate(), Vec3.ZERO);
    double scale = Objects.requireNonNullElse(arguments.scale(), 1.0);
    Placement slide = Placement.translation(shift);
    if (arguments.rotate() == null && scale == 1) {
      var moved = new Geometry(old.shape(), old.placement().then(slide), old.bounds().moved(shift));
      return commit(scene, call, arguments, body, new TransformShape.Result(moved, List.of()));
    }
    Placement turn =
        arguments.rotate() == null ? Placement.IDENTITY : arguments.rotate().placement();
    return Decision.run(
        new TransformShape(old, scale, turn.then(slide)),
        (now, made) ->
            commit(now.manifest(), call, arguments, unmoved(now.manifest(), body), made));
  }

  /** The body as it is now, if its geometry is still the one that the job started from. */
  private static Body unmoved(Manifest scene, Body was) {
    return scene
        .bodies()
        .find(was.id())
        .filter(body -> body.geometry().sameAs(was.geometry()))
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.CONFLICT,
                    "'%s' changed while it was being transformed. Try again.",
                    was.id()));
  }

  private static Decision<TransformBody.Result> commit(
      Manifest scene, Call call, TransformBody arguments, Body body, TransformShape.Result made) {
    BodyId id = Objects.requireNonNullElse(arguments.outputBodyId(), body.id());
    boolean copy = !id.equals(body.id());
    if (copy && scene.contains(id)) {
      throw new Refusal(
          ErrorCode.CONFLICT,
          "A body with the id '%s' exists. Remove it or choose another outputBodyId.",
          id);
    }
    Edit.checkRoom(scene, copy ? 1 : 0);
    var edit = new Edit(scene);
    made.derived().forEach(edit::add);
    return edit.add(
            new ManifestEvent.BodyStored(
                new Body(
                    copy ? BodyKey.of(call.id(), 0) : body.key(),
                    id,
                    body.name().equals(body.id().value()) ? id.value() : body.name(),
                    body.group(),
                    made.geometry(),
                    body.appearance(),
                    copy ? "copy of " + body.id() : body.source(),
                    body.version())))
        .reply(new TransformBody.Result(id, made.geometry().bounds()));
  }
}
