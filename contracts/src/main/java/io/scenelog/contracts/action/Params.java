package io.scenelog.contracts.action;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.tool.Doc;
import io.scenelog.contracts.tool.Range;
import io.scenelog.contracts.view.Callout;
import io.scenelog.contracts.view.Viewpoint;
import org.jspecify.annotations.Nullable;

/** An action's extras. {@link Action#params} says which of them each action takes. */
public record Params(
    @Doc("The side to look from; underside means bottom.") @Nullable Viewpoint viewpoint,
    @Doc("How much room to leave around the targets.") @Nullable Framing framing,
    @Doc("camera.set: where the camera is.") @Nullable Vec3 position,
    @Doc("camera.set: the point that it looks at.") @Nullable Vec3 target,
    @Doc("camera.set: what points up in the picture; +Z by default.") @Nullable Vec3 up,
    @Doc("The way the camera moves: left, right, up or down to pan and rotate; in or out to dolly.")
        @Nullable Direction direction,
    @Doc("medium by default.") @Nullable Magnitude magnitude,
    @Doc("An exact turn, in place of a magnitude.") @Range(min = -360, max = 360)
        @Nullable Double degrees,
    @Doc("callout.set: warning by default.") Callout.@Nullable Severity severity,
    @Doc("scene.explode: 1 by default; 0 puts it back.") @Range(min = 0, max = 100)
        @Nullable Double factor) {
  public static final Params NONE =
      new Params(null, null, null, null, null, null, null, null, null, null);

  /** How much room is left around what is framed. */
  public enum Framing {
    TIGHT,
    NORMAL,
    WIDE
  }

  /** The way that the camera moves. */
  public enum Direction {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    IN,
    OUT,
    FORWARD,
    BACK,
    BACKWARD
  }

  /** How far it moves. */
  public enum Magnitude {
    SMALL,
    MEDIUM,
    LARGE
  }

  public static Params exploding(double factor) {
    return new Params(null, null, null, null, null, null, null, null, null, factor);
  }
}
