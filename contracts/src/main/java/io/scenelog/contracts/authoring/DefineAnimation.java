package io.scenelog.contracts.authoring;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Rotation;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Effect;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.tool.Toolset;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Tool(
    name = "define_animation",
    owner = Owner.SCENE,
    effect = Effect.EDIT,
    set = Toolset.ACTIONS,
    doc =
        "Defines a motion for animation.play, or replaces the one of that name. Give it a name that people would ask for.")
public record DefineAnimation(
    String name,
    @Doc("A body in several tracks takes their motions in order.") @Range(min = 1)
        List<TrackEntry> tracks,
    @Nullable Boolean loop)
    implements AuthoringTool<DefineAnimation.Result> {
  public DefineAnimation {
    name = DescribeParts.checked(name);
  }

  public record TrackEntry(
      @Doc("Body ids, confirmed groups or sub-assemblies.") @Range(min = 1) List<String> targets,
      @Doc("In order of time. Unless the first is at 0, the track starts at rest.") @Range(min = 1)
          List<Pose> keyframes) {
    public TrackEntry {
      for (int i = 1; i < keyframes.size(); i++) {
        double time = keyframes.get(i).time();
        Refusal.check(
            time > keyframes.get(i - 1).time(),
            "Keyframes go in order of time, but keyframe %d, at %s s, is not after the one before.",
            i,
            time);
      }
    }
  }

  public record Pose(
      @Doc("Seconds from the start.") @Range(min = 0, max = Limits.ANIMATION_SECONDS) double time,
      @Doc("From where the bodies rest, after any turn.") @Nullable Vec3 translate,
      @Doc("From how the bodies rest; 360 degrees is a whole turn.") @Nullable Rotation rotate) {}

  /** The {@code duration} is in seconds. */
  public record Result(String name, double duration) {}
}
