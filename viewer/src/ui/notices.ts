import { iconButton } from "./controls.ts";
import { el, fill } from "./dom.ts";

const DONE_MS = 4000;

export const notices = el("div", { class: "notices", "aria-live": "polite" });

/** A card that follows one piece of work. A failure or a warning stays until it is dismissed. */
export class Notice {
  readonly #card = el("div", { class: "notice card" });

  constructor() {
    notices.append(this.#card);
  }

  /** Without a share, the bar only shows that work goes on. */
  working(text: string, share?: number): this {
    fill(this.#card, el("p", {}, text), el("progress", { value: share }));
    return this;
  }

  done(text: string, warnings: string[] = []): void {
    this.#end(text, ...warnings);
    if (warnings.length === 0) setTimeout(() => this.#card.remove(), DONE_MS);
  }

  failed(error: unknown): void {
    this.#card.role = "alert";
    this.#end(error instanceof Error ? error.message : String(error));
  }

  #end(...lines: string[]): void {
    const dismiss = iconButton("close", "Dismiss", () => this.#card.remove());
    fill(this.#card, dismiss, ...lines.map((line) => el("p", {}, line)));
  }
}

export function report(error: unknown): void {
  new Notice().failed(error);
}
