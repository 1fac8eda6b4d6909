import {
  MathUtils,
  NeutralToneMapping,
  type Plane,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { el, oncePerFrame } from "../ui/dom.ts";
import { Signal } from "../ui/signal.ts";
import { Floor } from "./floor.ts";
import { Materials } from "./materials.ts";
import { Model } from "./model.ts";
import { type Pick, pick } from "./picking.ts";
import { Rig } from "./rig.ts";

const MOST_PIXEL_RATIO = 2;

/** The canvas. It draws a frame only when something has asked for one. */
export class Stage {
  readonly canvas = el("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label":
      "The model. Arrow keys turn it, with Shift they pan, plus and minus zoom, F fits.",
  });
  /** Before a frame: the time to move what moves. */
  readonly drawing = new Signal<number>();
  /** After a frame: the time to place what lies over it. */
  readonly drawn = new Signal();
  readonly redraw = oncePerFrame((now) => this.draw(now));
  readonly rig = new Rig(this.canvas, this.redraw);

  readonly #renderer = new WebGLRenderer({ canvas: this.canvas, antialias: true, alpha: true });
  readonly #materials = new Materials();
  readonly #floor = new Floor();
  readonly #world = new Scene();
  readonly #size = new Vector2();
  #section: Plane | undefined;
  #shadowIsStale = false;

  readonly model = new Model(this.#materials);

  constructor() {
    this.#renderer.toneMapping = NeutralToneMapping;
    this.#renderer.debug.checkShaderErrors = import.meta.env.DEV;
    this.#world.add(this.model, this.#floor.mesh);
    new ResizeObserver(() => {
      this.measure();
      this.draw(performance.now());
    }).observe(this.canvas);
    this.canvas.addEventListener("webglcontextrestored", () => this.#recast());
  }

  /** Takes the canvas's size from the page. */
  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width * height === 0 || this.#size.equals(new Vector2(width, height))) return;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.#size.set(width, height);
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    this.#materials.uniforms.pixelRatio.value = ratio;
    this.rig.setLens(width, height);
  }

  set section(plane: Plane | undefined) {
    this.#section = plane;
    this.#materials.cutAt(plane);
    this.#recast();
  }

  /** Whether the browser has taken the graphics context away. */
  get lost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  get edges(): boolean {
    return this.#materials.edges.visible;
  }

  set edges(shown: boolean) {
    this.#materials.edges.visible = shown;
    this.redraw();
  }

  /** A point of the scene in the canvas's CSS pixels, unless it is behind the camera. */
  project(point: Vector3): Vector2 | undefined {
    const { camera } = this.rig;
    if (point.clone().applyMatrix4(camera.matrixWorldInverse).z >= 0) return undefined;
    const { x, y } = point.clone().project(camera);
    return new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.#size);
  }

  pickAt({ offsetX, offsetY }: MouseEvent): Pick | undefined {
    const caster = new Raycaster();
    const place = new Vector2((2 * offsetX) / this.#size.x - 1, 1 - (2 * offsetY) / this.#size.y);
    caster.setFromCamera(place, this.rig.camera);
    return pick(this.model.figures(), caster.ray, this.#section);
  }

  draw(now: number): void {
    const { rig, model } = this;
    this.drawing.emit(now);
    if (model.settle() || this.#shadowIsStale) {
      this.#floor.cast(this.#renderer, this.#world, model.bounds);
      this.#shadowIsStale = false;
    }
    rig.advance(now);
    rig.enclose(model.bounds);
    model.sortAlong(rig.camera.getWorldDirection(new Vector3()).negate());
    const fov = MathUtils.degToRad(rig.camera.fov);
    this.#materials.uniforms.pixelsPerRadian.value = this.#size.y / fov;
    this.#renderer.render(this.#world, rig.camera);
    this.drawn.emit();
  }

  #recast(): void {
    this.#shadowIsStale = true;
    this.redraw();
  }
}
