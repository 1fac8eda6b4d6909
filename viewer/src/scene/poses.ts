import { type Box3, MathUtils, Matrix4, type Vector3 } from "three";
import { FLIGHT_MS } from "../render/rig.ts";
import type { Body, Motion } from "../server/protocol.ts";
import { prefersStillness } from "../ui/theme.ts";
import { type Assembly, assemble, boxOf, explosion } from "./assembly.ts";
import { motionsAt, secondsInto } from "./motion.ts";
import type { SceneState } from "./state.ts";

/** Where each body is drawn: its placement, then any animation, then the explosion. */
export class Poses {
  readonly #state: SceneState;
  #assembly: Assembly | undefined;
  #offsets: Map<string, Vector3> | undefined;
  #motions = new Map<string, Matrix4>();
  #moment: { motion?: Motion; seconds?: number } = {};
  #factor = 0;
  #glide = { from: 0, to: 0, start: 0 };

  constructor(state: SceneState) {
    this.#state = state;
    state.changed.listen(({ rearranged, view, type }) => {
      if (rearranged) this.#assembly = this.#offsets = undefined;
      if (view?.explode !== undefined) this.explode(view.explode, type === "change");
    });
  }

  get assembly(): Assembly {
    this.#assembly ??= assemble(this.#state.bodies.values());
    return this.#assembly;
  }

  get gliding(): boolean {
    return this.#factor !== this.#glide.to;
  }

  /** Whether the next frame will differ from this one. */
  get moving(): boolean {
    const { playback } = this.#state.view;
    const animation = playback && this.#state.item("Animation", playback.name);
    const running =
      animation && (animation.loop || (this.#moment.seconds ?? 0) < animation.duration);
    return this.gliding || (playback?.state === "playing" && running === true);
  }

  explode(to: number, gliding: boolean): void {
    const from = gliding && !prefersStillness() ? this.#factor : to;
    this.#glide = { from, to, start: performance.now() };
  }

  /** Moves on to that frame, and gives the bodies that have moved. */
  advance(now: number, motion: Motion | undefined): Iterable<string> {
    const animated = this.#animate(motion);
    const { from, to, start } = this.#glide;
    const share = MathUtils.smootherstep(now, start, start + FLIGHT_MS);
    const factor = from === to ? to : MathUtils.lerp(from, to, share);
    const spreadAnew = factor !== this.#factor || (factor !== 0 && !this.#offsets);
    this.#factor = factor;
    return spreadAnew ? this.#state.bodies.keys() : animated;
  }

  /** What takes a body from where the manifest has it to where it is drawn. */
  displacement(key: string): Matrix4 {
    const moved = this.#motions.get(key)?.clone() ?? new Matrix4();
    const offset = this.#offset(key, this.#factor);
    return offset ? moved.premultiply(new Matrix4().makeTranslation(offset)) : moved;
  }

  pose(body: Body): Matrix4 {
    const placement = new Matrix4().fromArray([...body.geometry.placement, 0, 0, 0, 1]).transpose();
    return this.displacement(body.key).multiply(placement);
  }

  /** A body's box once the explosion has come to rest. */
  restingBox(body: Body): Box3 {
    const offset = this.#offset(body.key, this.#glide.to);
    const box = boxOf(body.geometry.bounds);
    return offset ? box.translate(offset) : box;
  }

  #offset(key: string, factor: number): Vector3 | undefined {
    if (factor === 0) return undefined;
    this.#offsets ??= explosion(this.assembly);
    return this.#offsets.get(key)?.clone().multiplyScalar(factor);
  }

  #animate(motion: Motion | undefined): string[] {
    const { playback } = this.#state.view;
    const animation = playback && this.#state.item("Animation", playback.name);
    const seconds = motion && animation && secondsInto(animation, playback, this.#state.now);
    if (motion === this.#moment.motion && seconds === this.#moment.seconds) return [];
    const before = this.#motions;
    this.#moment = { motion, seconds };
    this.#motions = motion ? motionsAt(motion, seconds ?? 0) : new Map();
    return [...before.keys(), ...this.#motions.keys()];
  }
}
