import { MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { ItemOf, Keyframe, Motion, Playback, Vec3 } from "../server/protocol.ts";

/** The distance below which two unit axes are the same. */
const SAME_AXIS = 1e-9;

/** Seconds into an animation, at a time of the server's. */
export function secondsInto(animation: ItemOf<"Animation">, playback: Playback, now: number) {
  const running = playback.state === "playing" ? Math.max(0, now - playback.since) / 1000 : 0;
  const played = playback.position + running;
  const { loop, duration } = animation;
  return loop && duration > 0 ? played % duration : Math.min(played, duration);
}

/** The motion of each moving body at one moment. A body in several tracks takes them in order. */
export function motionsAt(motion: Motion, seconds: number): Map<string, Matrix4> {
  const motions = new Map<string, Matrix4>();
  for (const { bodies, keyframes } of motion.tracks) {
    const next = keyframes.findIndex((keyframe) => keyframe.time > seconds);
    const to = keyframes.at(next);
    const from = next > 0 ? keyframes[next - 1] : to;
    if (!from || !to) continue;
    const pose = between(from, to, MathUtils.inverseLerp(from.time, to.time, seconds));
    for (const key of bodies) {
      motions.set(key, motions.get(key)?.clone().premultiply(pose) ?? pose);
    }
  }
  return motions;
}

/** About one axis the angle changes evenly, which allows whole turns; otherwise the arc is shortest. */
function between(from: Keyframe, to: Keyframe, share: number): Matrix4 {
  const lerp = (a: Vec3, b: Vec3) => new Vector3(...a).lerp(new Vector3(...b), share);
  const turn =
    new Vector3(...from.axis).distanceTo(new Vector3(...to.axis)) < SAME_AXIS
      ? turnOf({ ...from, degrees: MathUtils.lerp(from.degrees, to.degrees, share) })
      : turnOf(from).slerp(turnOf(to), share);
  const pivot = lerp(from.origin, to.origin);
  const shift = lerp(from.translate, to.translate).add(pivot).sub(pivot.applyQuaternion(turn));
  return new Matrix4().makeRotationFromQuaternion(turn).setPosition(shift);
}

function turnOf({ axis, degrees }: Keyframe): Quaternion {
  return new Quaternion().setFromAxisAngle(new Vector3(...axis), MathUtils.degToRad(degrees));
}
