import type { Body, Heading, Item, ItemOf, Update } from "../server/protocol.ts";
import { Signal } from "../ui/signal.ts";
import { View } from "./view.ts";

/** An update, with what follows from it. */
export interface Change extends Update {
  /** The bodies that may look different now. */
  touched: string[];
  /** Whether bodies came, went, moved, or changed their names or groups. */
  rearranged: boolean;
  /** Whether an action has aimed the camera. */
  aimed: boolean;
}

/** The page's copy of the scene and of its view. Only the server's updates change it. */
export class SceneState {
  readonly changed = new Signal<Change>();
  readonly bodies = new Map<string, Body>();
  readonly view = new View();
  heading: Heading | undefined;
  description = "";
  version = 0;
  revision = 0;
  readonly #items = new Map<string, Item>();
  #clockAhead = 0;

  /** The server's time, so that every page is at the same point of an animation. */
  get now(): number {
    return Date.now() + this.#clockAhead;
  }

  get selected(): Body[] {
    return this.bodiesWith(this.view.selection);
  }

  bodiesWith(keys: Iterable<string>): Body[] {
    return [...keys].flatMap((key) => this.bodies.get(key) ?? []);
  }

  item<Type extends Item["type"]>(type: Type, id: string): ItemOf<Type> | undefined {
    return this.#items.get(`${type}:${id}`) as ItemOf<Type> | undefined;
  }

  items<Type extends Item["type"]>(type: Type): ItemOf<Type>[] {
    return [...this.#items.values()].filter((item): item is ItemOf<Type> => item.type === type);
  }

  /** A call's reply can overtake its update. */
  async reaching(version: number): Promise<void> {
    while (this.version < version) await this.changed.next();
  }

  apply(update: Update): void {
    const { bodies = [], view = {} } = update;
    const whole = update.type === "snapshot";
    const removed = whole ? [...this.bodies.keys()] : (update.removedBodies ?? []);
    const rearranged =
      whole || removed.length > 0 || bodies.some((body) => !alike(body, this.bodies.get(body.key)));
    // After a reconnect the camera stays, unless an action moved it meanwhile.
    const aimed = view.aim !== undefined && !(whole && same(view.aim, this.view.aim));

    for (const key of removed) this.bodies.delete(key);
    for (const body of bodies) this.bodies.set(body.key, body);
    if (whole) this.#items.clear();
    for (const key of update.removedItems ?? []) this.#items.delete(key);
    for (const [key, item] of Object.entries(update.items ?? {})) this.#items.set(key, item);
    this.heading = update.heading ?? this.heading;
    this.description = update.description ?? this.description;
    this.version = update.version;
    this.revision = update.revision;
    if (whole) this.#clockAhead = update.time - Date.now();

    const restyled = this.view.apply(view);
    const touched = view.visibility
      ? [...removed, ...this.bodies.keys()]
      : [...removed, ...restyled, ...bodies.map((body) => body.key)];
    this.changed.emit({ ...update, touched, rearranged, aimed });
  }
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function alike(body: Body, old: Body | undefined): boolean {
  return (
    body.id === old?.id &&
    body.name === old.name &&
    body.group === old.group &&
    same(body.geometry, old.geometry)
  );
}
