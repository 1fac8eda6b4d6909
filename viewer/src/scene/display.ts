import { Box3, Matrix4, Vector3 } from "three";
import type { Figure, Look } from "../render/figure.ts";
import { type Stance, stanceOf, THREE_QUARTER } from "../render/rig.ts";
import type { Stage } from "../render/stage.ts";
import type { Body, Motion, Receipt } from "../server/protocol.ts";
import { Signal } from "../ui/signal.ts";
import type { Asset, Assets } from "./assets.ts";
import { Poses } from "./poses.ts";
import type { Change, SceneState } from "./state.ts";
import type { View } from "./view.ts";

const GHOST: Partial<Look> = { color: [0.6, 0.66, 0.74, 0.13], faceColors: false, metallic: 0 };
/** While meshes stream in, frames are this far apart, so that drawing does not hold up loading. */
const LOADING_FRAME_MS = 700;

/** Changes how a body is drawn on this page alone. */
export type Disguise = (figure: Figure) => Figure;

/** Keeps the stage showing the state, and says when a revision of the view has been drawn. */
export class Display {
  readonly receipts = new Signal<Receipt>();
  readonly poses: Poses;
  readonly #state: SceneState;
  readonly #stage: Stage;
  readonly #assets: Assets;
  readonly #disguises = new Set<Disguise>();
  readonly #stale = new Set<string>();
  /** The bodies that wait for each asset. */
  readonly #waiting = new Map<Asset<unknown>, Set<string>>();
  readonly #failures = new Map<string, string>();
  #motion: Asset<Motion> | undefined;
  #instead: Map<string, Body> | undefined;
  #acknowledged = 0;
  #framed = false;
  #loadingFrame: number | undefined;

  constructor(state: SceneState, stage: Stage, assets: Assets) {
    this.#state = state;
    this.#stage = stage;
    this.#assets = assets;
    this.poses = new Poses(state);
    state.changed.listen((change) => this.#take(change));
    assets.settled.listen((asset) => this.#arrived(asset));
    stage.drawing.listen((now) => this.#arrange(now));
    stage.drawn.listen(() => this.#acknowledge());
  }

  /** How many meshes are still on their way. */
  get loading(): number {
    return this.#waiting.size;
  }

  /** Why something cannot be drawn, if anything cannot. */
  get failure(): string | undefined {
    if (this.#stage.lost) return "The browser has taken the page's graphics away.";
    return this.#motion?.failure ?? this.#failures.values().next().value;
  }

  /** Disguises those bodies, and gives the function that ends it. */
  disguise(keys: string[], disguise: Disguise): () => void {
    const among = new Set(keys);
    const limited: Disguise = (figure) => (among.has(figure.key) ? disguise(figure) : figure);
    this.#disguises.add(limited);
    this.#refresh(keys);
    return () => {
      this.#disguises.delete(limited);
      this.#refresh(keys);
    };
  }

  /** Draws those bodies in place of the scene's, on this page alone, or else the scene's again. */
  showInstead(bodies: Body[] | undefined): void {
    this.#refresh(this.#drawn.keys());
    this.#instead = bodies && new Map(bodies.map((body) => [body.key, body]));
    this.#refresh(this.#drawn.keys());
    if (this.#framed || !bodies?.length) return;
    this.#stage.rig.jumpTo(this.#stage.rig.framing(this.around(bodies), THREE_QUARTER));
    this.#framed = true;
  }

  /** Frames some bodies, or all that are shown, for this page alone. */
  fit(bodies: Body[] = []): void {
    const { view } = this.#state;
    const all = () => [...this.#drawn.values()].filter((body) => !view.hides(body.key));
    const box = this.around(bodies.length > 0 ? bodies : all());
    if (!box.isEmpty()) this.#stage.rig.flyTo(this.#stage.rig.framing(box));
  }

  around(bodies: Iterable<Body>): Box3 {
    const box = new Box3();
    for (const body of bodies) box.union(this.poses.restingBox(body));
    return box;
  }

  get #drawn(): Map<string, Body> {
    return this.#instead ?? this.#state.bodies;
  }

  #take(change: Change): void {
    const { bodies, view, revision } = this.#state;
    if (change.type === "snapshot") {
      this.#acknowledged = 0;
      this.#assets.forgetFailures();
    }
    if (change.rearranged) this.#assets.forgetUnused(bodies.values());
    // Asking now, and not in the next frame, starts the downloads sooner.
    for (const body of change.bodies ?? []) if (!view.hides(body.key)) this.#assets.mesh(body);

    const { rig } = this.#stage;
    if (change.aimed) rig.spinning = view.aim.orbiting;
    if (bodies.size > 0 && !this.#framed) rig.jumpTo(this.#sharedStance());
    else if (bodies.size > 0 && change.aimed) rig.flyTo(this.#sharedStance());
    this.#framed = bodies.size > 0 || (this.#framed && this.#instead !== undefined);

    const shows = change.rearranged || change.view || change.items || change.removedItems;
    const behind = String(change.version) !== this.#stage.canvas.dataset.version;
    if (shows || behind || revision > this.#acknowledged) this.#refresh(change.touched);
  }

  #sharedStance(): Stance {
    const { camera } = this.#state.view.aim;
    if (!camera) {
      return this.#stage.rig.framing(this.around(this.#state.bodies.values()), THREE_QUARTER);
    }
    const { position, target, up } = camera;
    return stanceOf(new Vector3(...position), new Vector3(...target), new Vector3(...up));
  }

  #refresh(keys: Iterable<string>): void {
    for (const key of keys) this.#stale.add(key);
    this.#stage.redraw();
  }

  #arrived(asset: Asset<unknown>): void {
    for (const key of this.#waiting.get(asset) ?? []) this.#stale.add(key);
    this.#waiting.delete(asset);
    if (this.loading === 0) this.#stage.redraw();
    else this.#loadingFrame ??= window.setTimeout(this.#stage.redraw, LOADING_FRAME_MS);
  }

  #arrange(now: number): void {
    clearTimeout(this.#loadingFrame);
    this.#loadingFrame = undefined;
    const { playback } = this.#state.view;
    const animation =
      playback?.state !== "stopped" && this.#state.item("Animation", playback?.name ?? "");
    this.#motion = animation ? this.#assets.motion(animation.motion) : undefined;
    for (const key of this.poses.advance(now, this.#motion?.value)) this.#stale.add(key);
    for (const key of this.#stale) this.#place(key);
    this.#stale.clear();
    if (this.poses.moving) this.#stage.redraw();
  }

  /** A body whose new mesh is on its way keeps its old figure meanwhile. */
  #place(key: string): void {
    const { view } = this.#state;
    const body = this.#drawn.get(key);
    this.#failures.delete(key);
    if (!body || view.hides(key)) {
      this.#stage.model.hide(key);
      return;
    }
    const asset = this.#assets.mesh(body);
    if (asset.value) {
      const pose = this.poses
        .pose(body)
        .multiply(new Matrix4().makeTranslation(asset.value.origin));
      const { kind } = body.geometry.shape;
      let figure: Figure = { key, kind, pose, mesh: asset.value, look: lookOf(body, view) };
      for (const disguise of this.#disguises) figure = disguise(figure);
      this.#stage.model.show(figure);
    } else if (asset.failure) {
      this.#stage.model.hide(key);
      this.#failures.set(key, `${body.name} cannot be drawn. ${asset.failure}`);
    } else {
      this.#waiting.set(asset, (this.#waiting.get(asset) ?? new Set<string>()).add(key));
    }
  }

  #acknowledge(): void {
    const { canvas, rig } = this.#stage;
    const { revision, version, heading } = this.#state;
    const fetching =
      this.loading > 0 || (this.#motion && !this.#motion.value && !this.#motion.failure);
    const busy = !heading || fetching || rig.flying || this.poses.gliding;
    canvas.ariaBusy = String(busy);
    if (busy) return;
    canvas.dataset.version = String(version);
    if (revision <= this.#acknowledged) return;
    this.#acknowledged = revision;
    const reason = this.failure;
    this.receipts.emit(
      reason ? { type: "failed", revision, reason } : { type: "applied", revision },
    );
  }
}

function lookOf({ key, appearance }: Body, view: View): Look {
  const painted = view.colors.get(key);
  const ghosted = view.ghosted.has(key);
  return {
    color: painted ?? appearance.color,
    roughness: appearance.roughness,
    metallic: appearance.metallic,
    faceColors: !painted,
    selected: view.selection.has(key),
    ghosted,
    ...(ghosted ? GHOST : {}),
  };
}
