import type { Desk } from "../scene/desk.ts";
import { avatar } from "../ui/avatar.ts";
import { button, iconButton } from "../ui/controls.ts";
import { el, fill, keepingFocus } from "../ui/dom.ts";
import { report } from "../ui/notices.ts";
import { ago } from "../ui/words.ts";
import { deedsIn } from "./deeds.ts";
import { undo } from "./editing.ts";
import type { Past } from "./past.ts";
import type { Filter, RecordedCall } from "./tools.ts";

const PAGE = 100;
/** Actions on a view are writes too, so a page may hold few edits. Then so many are read at once. */
const MOST_PAGES = 5;
const ENOUGH_LINES = 20;

/** The calls on record, newest first. Pressing one shows the scene as it left it. */
export class Timeline {
  readonly element: HTMLElement;
  /** Everyone seen so far. */
  readonly actors = new Set<string>();
  readonly #desk: Desk;
  readonly #past: Past;
  readonly #list = el("ol", { class: "feed timeline", "aria-label": "Timeline" });
  readonly #none = el("p", { hidden: true }, "Nothing on record matches.");
  readonly #older = button("Show older", () => this.#read(this.#cursor));
  #filter: Filter = { writesOnly: true };
  #cursor: string | undefined;
  #readings = 0;

  constructor(desk: Desk, past: Past) {
    this.#desk = desk;
    this.#past = past;
    this.#older.hidden = true;
    this.element = el("div", { class: "calls" }, this.#list, this.#none, this.#older);
    past.changed.listen(() => this.#markShown());
  }

  /** Reads from the newest call again. */
  refresh(filter = this.#filter): Promise<void> {
    this.#filter = filter;
    return this.#read(undefined);
  }

  async #read(from: string | undefined): Promise<void> {
    const reading = ++this.#readings;
    const found = await this.#calls(from).catch(report);
    if (!found || reading !== this.#readings) return;
    for (const { actor } of found.calls) this.actors.add(actor);
    const deedOf = deedsIn(this.#desk.state);
    const lines = found.calls.map((call) => this.#line(call, deedOf(call)));
    if (from) this.#list.append(...lines);
    else keepingFocus(this.#list, () => fill(this.#list, ...lines));
    this.#cursor = found.cursor;
    this.#older.hidden = !found.cursor;
    this.#none.hidden = Boolean(found.cursor) || this.#list.hasChildNodes();
    this.#markShown();
  }

  async #calls(from: string | undefined): Promise<{ calls: RecordedCall[]; cursor?: string }> {
    const filter = this.#filter;
    const calls: RecordedCall[] = [];
    let cursor = from;
    for (let pages = 0; pages < MOST_PAGES && calls.length < ENOUGH_LINES; pages++) {
      const page = await this.#desk.api.call("get_history", { ...filter, limit: PAGE, cursor });
      calls.push(...page.calls.filter((call) => call.edited || !filter.writesOnly));
      cursor = page.nextCursor;
      if (!cursor) break;
    }
    return { calls, cursor };
  }

  #line(call: RecordedCall, deed: string): HTMLElement {
    const { actor, status, tool, version, edited, time, detail } = call;
    const note = call.arguments?.description;
    const when = new Date(time);
    const summary = el(
      "button",
      {
        type: "button",
        "data-version": edited && version,
        "data-focus": call.callId,
        on: { click: () => this.#past.show(version) },
      },
      avatar(actor),
      el(
        "p",
        {},
        el("bdi", {}, actor),
        status === "ok" ? ` ${deed}` : ` called ${tool} `,
        status !== "ok" && el("mark", { title: detail }, status.replaceAll("_", " ")),
        typeof note === "string" && el("q", {}, note),
        el(
          "time",
          { datetime: time, title: when.toLocaleString() },
          edited && `Version ${version} · `,
          ago(this.#desk.state.now - when.getTime()),
        ),
      ),
    );
    const takeBack = () => undo(this.#desk, this.#past, call);
    return el(
      "li",
      {},
      summary,
      edited && iconButton("reset", `Undo version ${version}`, takeBack),
    );
  }

  #markShown(): void {
    for (const line of this.#list.querySelectorAll<HTMLElement>("[data-version]")) {
      line.ariaCurrent = String(line.dataset.version === String(this.#past.version));
    }
  }
}
