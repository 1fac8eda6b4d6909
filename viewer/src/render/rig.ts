import { type Box3, MathUtils, PerspectiveCamera, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { prefersStillness } from "../ui/theme.ts";

export const FLIGHT_MS = 500;
const SPIN_MS = 24_000;
/** Degrees across the window's shorter side. */
const FOV = 35;
/** Radians short of straight up or down, where a turntable has no heading. */
const POLE = 1e-4;
/** The near plane is at least this share of the far one's distance, for the depth buffer's sake. */
const LEAST_NEAR = 5e-4;
/** Room around what is framed, relative to the radius of the sphere that holds it. */
const MARGIN = 1.1;
/** The picture's middle lies this far above the window's, to clear the line for questions. */
const RAISED_PIXELS = 24;

/** A direction to look from, in radians on a turntable about Z. */
export interface Side {
  azimuth: number;
  elevation: number;
}

/** Where a camera is. */
export interface Stance extends Side {
  target: Vector3;
  distance: number;
}

interface Flight {
  from: Stance;
  to: Stance;
  start: number;
}

export function stanceOf(position: Vector3, target: Vector3, up = new Vector3(0, 1, 0)): Stance {
  const back = position.clone().sub(target);
  const elevation = Math.atan2(back.z, Math.hypot(back.x, back.y));
  const limit = Math.PI / 2 - POLE;
  // From straight above or below, only the screen's up tells the heading.
  const heading =
    Math.abs(elevation) > limit + POLE / 2 ? up.clone().multiplyScalar(-back.z) : back;
  return {
    target: target.clone(),
    distance: back.length(),
    azimuth: Math.atan2(heading.y, heading.x),
    elevation: MathUtils.clamp(elevation, -limit, limit),
  };
}

export function sideOf(direction: Vector3): Side {
  const { azimuth, elevation } = stanceOf(direction, new Vector3());
  return { azimuth, elevation };
}

export const THREE_QUARTER = sideOf(new Vector3(1, -1, 0.8));

function backward({ azimuth, elevation }: Side): Vector3 {
  const level = Math.cos(elevation);
  return new Vector3(level * Math.cos(azimuth), level * Math.sin(azimuth), Math.sin(elevation));
}

/** The camera and all that moves it. Nothing here is told to the server. */
export class Rig {
  readonly camera = new PerspectiveCamera(FOV);
  readonly #controls: OrbitControls;
  readonly #moved: () => void;
  #flight: Flight | undefined;
  #spunAt: number | undefined;

  constructor(canvas: HTMLCanvasElement, moved: () => void) {
    this.#moved = moved;
    this.camera.up.set(0, 0, 1);
    this.camera.position.set(100, -100, 80);
    this.#controls = new OrbitControls(this.camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.minPolarAngle = POLE;
    this.#controls.maxPolarAngle = Math.PI - POLE;
    this.#controls.addEventListener("change", moved);
    this.#controls.addEventListener("start", () => {
      this.#flight = undefined;
    });
  }

  get stance(): Stance {
    return stanceOf(this.camera.position, this.#controls.target);
  }

  /** Where the camera will be once it has landed. */
  get destination(): Stance {
    return this.#flight?.to ?? this.stance;
  }

  get flying(): boolean {
    return this.#flight !== undefined;
  }

  get spinning(): boolean {
    return this.#spunAt !== undefined;
  }

  set spinning(on: boolean) {
    this.#spunAt = on ? performance.now() : undefined;
    this.#moved();
  }

  setLens(width: number, height: number): void {
    const aspect = width / height;
    const half = Math.atan(Math.tan(MathUtils.degToRad(FOV / 2)) / Math.min(1, aspect));
    this.camera.fov = 2 * MathUtils.radToDeg(half);
    this.camera.setViewOffset(width, height, 0, RAISED_PIXELS, width, height);
  }

  jumpTo(stance: Stance): void {
    this.#flight = undefined;
    this.#stand(stance);
  }

  /** Goes the short way round. */
  flyTo(stance: Stance): void {
    if (prefersStillness()) {
      this.jumpTo(stance);
      return;
    }
    const from = this.stance;
    const turn = MathUtils.euclideanModulo(stance.azimuth - from.azimuth + Math.PI, 2 * Math.PI);
    const to = { ...stance, azimuth: from.azimuth + turn - Math.PI };
    this.#flight = { from, to, start: performance.now() };
    this.#moved();
  }

  /** The stance that frames a box as the server's cameras do, by default from the present side. */
  framing(bounds: Box3, side: Side = this.destination): Stance {
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const distance = (MARGIN * radius) / Math.sin(MathUtils.degToRad(FOV / 2));
    return { ...side, target: center, distance };
  }

  /** Moves on to that moment. While it has further to go, it asks for another frame. */
  advance(now: number): void {
    if (this.#flight) {
      const { from, to, start } = this.#flight;
      const share = MathUtils.smootherstep(now, start, start + FLIGHT_MS);
      if (share === 1) this.#flight = undefined;
      this.#stand({
        target: from.target.clone().lerp(to.target, share),
        distance: from.distance * (to.distance / from.distance) ** share,
        azimuth: MathUtils.lerp(from.azimuth, to.azimuth, share),
        elevation: MathUtils.lerp(from.elevation, to.elevation, share),
      });
    } else if (this.#spunAt !== undefined) {
      const { stance } = this;
      const turn = (2 * Math.PI * MathUtils.clamp(now - this.#spunAt, 0, 100)) / SPIN_MS;
      this.#spunAt = now;
      this.#stand({ ...stance, azimuth: stance.azimuth + turn });
    }
  }

  /** Sets the clipping planes close around the model and its shadow. */
  enclose(bounds: Box3): void {
    const { center, radius } = bounds.getBoundingSphere(new Sphere());
    const reach = bounds.isEmpty() ? 1 : 2.5 * radius;
    const distance = this.camera.position.distanceTo(center);
    this.camera.far = distance + reach;
    const least = Math.min(LEAST_NEAR * this.camera.far, this.stance.distance / 10);
    this.camera.near = Math.max(distance - reach, least);
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  #stand(stance: Stance): void {
    const limit = Math.PI / 2 - POLE;
    const back = backward({
      ...stance,
      elevation: MathUtils.clamp(stance.elevation, -limit, limit),
    });
    this.#controls.target.copy(stance.target);
    this.camera.position.copy(stance.target).addScaledVector(back, stance.distance);
    this.camera.lookAt(stance.target);
    this.#moved();
  }
}
