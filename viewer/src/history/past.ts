import type { Desk } from "../scene/desk.ts";
import type { Body } from "../server/protocol.ts";
import { report } from "../ui/notices.ts";
import { Signal } from "../ui/signal.ts";
import { rgbOf } from "../ui/words.ts";

/** How long each version stays while they play. */
const STEP_MS = 700;
/** Scrubbing back and forth, and comparing with the version before, come back to the last few. */
const VERSIONS_KEPT = 8;

export const CHANGE_COLORS = { added: "#2fb85a", changed: "#f2b824", removed: "#e5383b" };
const UNCHANGED = "#b4bac4";
const REMOVED_OPACITY = 0.55;

export type Kind = keyof typeof CHANGE_COLORS;
export type Changes = Record<Kind, Body[]> & { since: number };

/** What to colour the changes from: a version, the one before that shown, or nothing. */
export type Baseline = number | "previous" | undefined;

/** Shows an earlier version in place of the live scene, on this page alone. */
export class Past {
  readonly changed = new Signal();
  /** The version asked for, or none while the page is live. */
  version: number | undefined;
  baseline: Baseline;
  changes: Changes | undefined;
  playing = false;
  loading = false;
  readonly #desk: Desk;
  readonly #versions = new Map<number, Body[]>();
  #endColoring: (() => void) | undefined;
  #nextStep = 0;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  show(version: number | undefined): void {
    this.playing = false;
    this.#goTo(version);
  }

  backToLive(): void {
    this.baseline = undefined;
    this.show(undefined);
  }

  compareWith(baseline: Baseline): void {
    this.baseline = baseline;
    this.#goTo(baseline === undefined ? this.version : (this.version ?? this.#latest));
  }

  /** Plays on from the version shown, or from the first if there is none after it. */
  play(): void {
    const next = (this.version ?? this.#latest) + 1;
    this.playing = true;
    this.#goTo(next <= this.#latest ? next : Math.min(1, this.#latest));
  }

  get #latest(): number {
    return this.#desk.state.version;
  }

  #goTo(version: number | undefined): void {
    clearTimeout(this.#nextStep);
    this.version = version;
    if (version === undefined) this.#draw(undefined, undefined);
    else if (!this.loading) this.#load();
    this.changed.emit();
  }

  /** One version is fetched at a time, so a quick scrub skips those between. */
  async #load(): Promise<void> {
    this.loading = true;
    try {
      while (this.version !== undefined) {
        const { version, baseline } = this;
        const since = baseline === "previous" ? Math.max(0, version - 1) : baseline;
        const bodies = await this.#bodiesAt(version);
        const changes = since === undefined ? undefined : await this.#compare(since, version);
        if (version !== this.version || baseline !== this.baseline) continue;
        this.#draw(bodies, changes);
        break;
      }
    } catch (error) {
      report(error);
      this.backToLive();
    }
    this.loading = false;
    this.playing &&= this.version !== this.#latest;
    if (this.playing) this.#stepSoon();
    this.changed.emit();
  }

  #stepSoon(): void {
    const step = () => (this.#desk.display.loading > 0 ? this.#stepSoon() : this.play());
    this.#nextStep = window.setTimeout(step, STEP_MS);
  }

  async #bodiesAt(version: number): Promise<Body[]> {
    const bodies = this.#versions.get(version) ?? (await this.#desk.api.version(version)).bodies;
    this.#versions.delete(version);
    this.#versions.set(version, bodies);
    const [oldest = version] = this.#versions.keys();
    if (this.#versions.size > VERSIONS_KEPT) this.#versions.delete(oldest);
    return bodies;
  }

  async #compare(fromVersion: number, toVersion: number): Promise<Changes> {
    const [before, after, pages] = await Promise.all([
      this.#bodiesAt(fromVersion),
      this.#bodiesAt(toVersion),
      this.#desk.api.pages("compare_versions", { fromVersion, toVersion }),
    ]);
    return {
      since: fromVersion,
      added: withIds(
        after,
        pages.flatMap((page) => page.added),
      ),
      changed: withIds(
        after,
        pages.flatMap((page) => [...page.fileChanged, ...page.appearanceChanged]),
      ),
      removed: withIds(
        before,
        pages.flatMap((page) => page.removed),
      ),
    };
  }

  #draw(bodies: Body[] | undefined, changes: Changes | undefined): void {
    const { display } = this.#desk;
    const drawn = bodies?.concat(changes?.removed ?? []);
    this.changes = changes;
    this.#endColoring?.();
    display.showInstead(drawn);
    this.#endColoring = drawn && changes && colorChanges(this.#desk, drawn, changes);
  }
}

function withIds(bodies: Body[], ids: string[]): Body[] {
  const wanted = new Set(ids);
  return bodies.filter((body) => wanted.has(body.id));
}

/** Gives the function that ends it. */
function colorChanges({ display }: Desk, drawn: Body[], changes: Changes): () => void {
  const kinds = new Map<string, Kind>();
  for (const kind of ["added", "changed", "removed"] as const) {
    for (const { key } of changes[kind]) kinds.set(key, kind);
  }
  const matt = { roughness: 0.7, metallic: 0, faceColors: false, selected: false, ghosted: false };
  return display.disguise(
    drawn.map((body) => body.key),
    (figure) => {
      const kind = kinds.get(figure.key);
      const rgb = rgbOf(kind ? CHANGE_COLORS[kind] : UNCHANGED);
      const opacity = kind === "removed" ? REMOVED_OPACITY : kind ? 1 : figure.look.color[3];
      return { ...figure, look: { ...matt, color: [...rgb, opacity] } };
    },
  );
}
