import type { Aim, Callout, Playback, Rgba, ViewParts } from "../server/protocol.ts";

/** How the scene is being looked at. Bodies are named by their keys. */
export class View {
  selection = new Set<string>();
  ghosted = new Set<string>();
  colors = new Map<string, Rgba>();
  callouts: Callout[] = [];
  aim: Aim = { orbiting: false };
  playback: Playback | undefined;
  explode = 0;
  #hiddenThrough = "";
  #exceptions = new Set<string>();

  hides(key: string): boolean {
    return key <= this.#hiddenThrough !== this.#exceptions.has(key);
  }

  get showsEverything(): boolean {
    return this.#hiddenThrough === "" && this.#exceptions.size + this.ghosted.size === 0;
  }

  /** Takes in what changed, and gives the bodies whose selection or colour may have. */
  apply({ visibility, selection, colors, callouts, aim, animation, explode }: ViewParts): string[] {
    const restyled: Iterable<string>[] = [];
    if (visibility) {
      this.#hiddenThrough = visibility.hiddenThrough ?? "";
      this.#exceptions = new Set(visibility.exceptions);
      this.ghosted = new Set(visibility.ghosted);
    }
    if (selection) {
      restyled.push(this.selection, selection);
      this.selection = new Set(selection);
    }
    if (colors) {
      restyled.push(this.colors.keys(), Object.keys(colors));
      this.colors = new Map(Object.entries(colors));
    }
    if (animation) this.playback = animation.playback;
    this.callouts = callouts ?? this.callouts;
    this.aim = aim ?? this.aim;
    this.explode = explode ?? this.explode;
    return restyled.flatMap((keys) => [...keys]);
  }
}
