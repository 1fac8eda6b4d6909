import { Box3, Group, type Vector3 } from "three";
import { Batch, type Substance } from "./batch.ts";
import type { Figure } from "./figure.ts";
import type { Materials } from "./materials.ts";

/** So many translucent bodies are sorted one by one. Further ones are sorted by shape. */
const SORTED_SINGLY = 20;

/** Every figure on the stage, in batches. A change costs only the batches that it touches. */
export class Model extends Group {
  readonly bounds = new Box3();
  readonly #materials: Materials;
  readonly #batches = new Map<string, Batch>();
  readonly #batchOf = new Map<string, Batch>();
  readonly #stale = new Set<Batch>();
  readonly #single = new Set<string>();

  constructor(materials: Materials) {
    super();
    this.#materials = materials;
  }

  figure(key: string): Figure | undefined {
    return this.#batchOf.get(key)?.figures.get(key);
  }

  *figures(): Generator<Figure> {
    for (const batch of this.#batches.values()) yield* batch.figures.values();
  }

  show(figure: Figure): void {
    this.hide(figure.key);
    const batch = this.#batchFor(figure);
    batch.figures.set(figure.key, figure);
    this.#batchOf.set(figure.key, batch);
    this.#stale.add(batch);
  }

  hide(key: string): void {
    const batch = this.#batchOf.get(key);
    if (!batch) return;
    batch.figures.delete(key);
    this.#batchOf.delete(key);
    this.#single.delete(key);
    this.#stale.add(batch);
  }

  /** Brings the batches and the bounds up to date, and tells whether anything had changed. */
  settle(): boolean {
    if (this.#stale.size === 0) return false;
    for (const batch of this.#stale) {
      if (batch.figures.size > 0) {
        batch.upload();
      } else {
        this.#batches.delete(batch.name);
        batch.removeFromParent().release();
      }
    }
    this.#stale.clear();
    this.bounds.makeEmpty();
    for (const batch of this.#batches.values()) this.bounds.union(batch.bounds);
    return true;
  }

  sortAlong(towardsEye: Vector3): void {
    for (const batch of this.#batches.values()) batch.sortAlong(towardsEye);
  }

  #batchFor(figure: Figure): Batch {
    const substance = substanceOf(figure);
    const single = substance === "translucent" && this.#single.size < SORTED_SINGLY;
    if (single) this.#single.add(figure.key);
    const name = `${figure.mesh.id} ${substance} ${single ? figure.key : ""}`;
    let batch = this.#batches.get(name);
    if (!batch) {
      batch = new Batch(figure.mesh, substance, this.#materials);
      batch.name = name;
      this.#batches.set(name, batch);
      this.add(batch);
    }
    return batch;
  }
}

function substanceOf({ look, kind }: Figure): Substance {
  if (look.ghosted) return "ghost";
  return look.color[3] < 1 ? "translucent" : kind;
}
