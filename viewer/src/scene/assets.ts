import type { DisplayMesh } from "../render/figure.ts";
import { painted } from "../render/painting.ts";
import { type Api, Refusal } from "../server/api.ts";
import type { Body, FaceColors, Motion, Rgba } from "../server/protocol.ts";
import { Signal } from "../ui/signal.ts";
import { readMesh } from "./mesh-format.ts";

/** One fewer than a browser's connections to a host, so that a tool call never queues behind them. */
const AT_ONCE = 5;
const RETRY_MS = 2000;
/** Meshes that no body uses are kept, for an undo, until there are this many. */
const SPARE_MESHES = 64;

/** Something that is fetched once. Neither field is set while it is on its way. */
export interface Asset<T> {
  value?: T;
  failure?: string;
}

/** Meshes and motions by hash. Across visits, the browser's own cache holds them. */
export class Assets {
  /** Tells that one has arrived or failed. */
  readonly settled = new Signal<Asset<unknown>>();
  readonly #api: Api;
  readonly #meshes = new Map<string, Asset<DisplayMesh>>();
  readonly #motions = new Map<string, Asset<Motion>>();
  readonly #queue: (() => Promise<void>)[] = [];
  #running = 0;
  #inUse = 0;

  constructor(api: Api) {
    this.#api = api;
  }

  mesh(body: Body): Asset<DisplayMesh> {
    return this.#once(this.#meshes, meshId(body), () => this.#fetchMesh(body));
  }

  motion(hash: string): Asset<Motion> {
    return this.#once(this.#motions, hash, () => this.#api.blob<Motion>(hash));
  }

  forgetFailures(): void {
    for (const known of [this.#meshes, this.#motions]) {
      for (const [id, asset] of known) if (asset.failure) known.delete(id);
    }
  }

  forgetUnused(bodies: Iterable<Body>): void {
    if (this.#meshes.size <= this.#inUse + SPARE_MESHES) return;
    const used = new Set(Array.from(bodies, meshId));
    for (const id of this.#meshes.keys()) if (!used.has(id)) this.#meshes.delete(id);
    this.#inUse = used.size;
  }

  async #fetchMesh(body: Body): Promise<DisplayMesh> {
    const { faceColors } = body.appearance;
    const [bytes, colors] = await Promise.all([
      this.#api.mesh(body.geometry.shape.blob),
      faceColors && this.#api.blob<FaceColors>(faceColors),
    ]);
    const mesh = readMesh(meshId(body), bytes);
    if (!colors) return mesh;
    const byFace = new Map<number | undefined, Rgba>();
    for (const { color, faces } of colors.patches)
      for (const face of faces) byFace.set(face, color);
    return painted(mesh, mesh.id, (triangle) => byFace.get(mesh.faces[triangle]));
  }

  #once<T>(known: Map<string, Asset<T>>, id: string, load: () => Promise<T>): Asset<T> {
    const old = known.get(id);
    if (old) return old;
    const asset: Asset<T> = {};
    known.set(id, asset);
    const attempt = async () => {
      try {
        asset.value = await load();
      } catch (error) {
        if (error instanceof Refusal && error.passing) {
          setTimeout(() => this.#enqueue(attempt), RETRY_MS);
          return;
        }
        asset.failure = error instanceof Error ? error.message : String(error);
      }
      this.settled.emit(asset);
    };
    this.#enqueue(attempt);
    return asset;
  }

  async #enqueue(attempt: () => Promise<void>): Promise<void> {
    this.#queue.push(attempt);
    if (this.#running === AT_ONCE) return;
    this.#running++;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) await next();
    this.#running--;
  }
}

function meshId({ geometry, appearance }: Body): string {
  return geometry.shape.blob + (appearance.faceColors ?? "");
}
