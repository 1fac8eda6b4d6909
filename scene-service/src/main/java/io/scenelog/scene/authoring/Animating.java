package io.scenelog.scene.authoring;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.authoring.DefineAnimation;
import io.scenelog.contracts.authoring.DefineAnimation.Pose;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.contracts.space.Rotation;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.journal.blob.Blobs;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns an author's tracks into an animation. Its bodies are those that the targets mean now. */
public final class Animating {
  private static final Rotation NO_TURN = new Rotation(Vec3.Z, 0, null);

  private Animating() {}

  public static Decision<DefineAnimation.Result> decide(Manifest scene, DefineAnimation call) {
    return Decision.query(
        lookups -> {
          var targets = new Targets(scene);
          var motion =
              new Motion(
                  call.tracks().stream()
                      .map(
                          track ->
                              new Motion.Track(
                                  targets.keys(track.targets()), keyframes(track.keyframes())))
                      .toList());
          Refusal.check(motion.duration() > 0, "An animation needs a keyframe after time 0.");
          return new Animation(
              call.name(),
              motion.duration(),
              Boolean.TRUE.equals(call.loop()),
              lookups.blobs().put(Json.bytes(motion), Blobs.Keep.FOR_EVER));
        },
        (now, animation) -> {
          var edit = new Edit(now.manifest());
          Items.replace(
              Items.find(now.manifest(), Animation.class, animation.name()).orElse(null),
              animation,
              edit);
          return edit.reply(new DefineAnimation.Result(animation.name(), animation.duration()));
        });
  }

  /**
   * A pose with no turn borrows its neighbour's axis, so that the way between them is a plain turn.
   */
  static List<Keyframe> keyframes(List<Pose> given) {
    var poses = new ArrayList<>(given);
    if (poses.getFirst().time() > 0) {
      poses.addFirst(new Pose(0, null, null));
    }
    Rotation last =
        poses.stream().map(Pose::rotate).filter(Animating::turns).findFirst().orElse(NO_TURN);
    var keyframes = new ArrayList<Keyframe>();
    for (Pose pose : poses) {
      Rotation turn = pose.rotate();
      last =
          turn != null && turns(turn)
              ? alongside(last, turn)
              : new Rotation(last.axis(), 0, last.origin());
      keyframes.add(
          new Keyframe(
              pose.time(),
              Objects.requireNonNullElse(pose.translate(), Vec3.ZERO),
              last.axis().unit(),
              last.degrees(),
              last.pivot()));
    }
    return keyframes;
  }

  private static boolean turns(@Nullable Rotation turn) {
    return turn != null && turn.degrees() != 0;
  }

  /** A turn about the opposite axis is a turn backwards about the same one. */
  private static Rotation alongside(Rotation before, Rotation turn) {
    boolean opposite = before.axis().unit().plus(turn.axis().unit()).length() < Keyframe.SAME_AXIS;
    return opposite ? new Rotation(before.axis(), -turn.degrees(), turn.origin()) : turn;
  }
}
