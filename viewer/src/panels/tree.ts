import { namesIn } from "../scene/assembly.ts";
import type { Desk } from "../scene/desk.ts";
import type { Change } from "../scene/state.ts";
import { button, iconButton } from "../ui/controls.ts";
import type { Panel } from "../ui/dock.ts";
import { el, fill, oncePerFrame } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { runShortcut } from "../ui/shortcuts.ts";
import { counted, hexOf } from "../ui/words.ts";
import { pathsTo, type Row, rowsOf } from "./tree-rows.ts";

const ROW_PIXELS = matchMedia("(pointer: coarse)").matches ? 40 : 28;

/** The assembly tree. Only the rows in sight exist as elements, so its length costs nothing. */
export class Tree implements Panel {
  readonly title = "Parts";
  readonly element: HTMLElement;
  readonly #desk: Desk;
  readonly #folds = new Map<string, boolean>();
  readonly #search = el("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search parts",
  });
  readonly #window = el("div", { class: "tree-window" });
  readonly #list = el("div", {
    class: "tree",
    role: "tree",
    tabindex: 0,
    "aria-label": "Parts",
    "aria-multiselectable": "true",
  });
  readonly #count = el("span");
  readonly #showAll = button("Show all", () => this.#desk.showAll());
  readonly #repaint = oncePerFrame(() => this.#paint());
  readonly #painted = new Map<string, { element: HTMLElement; looks: string }>();
  #cached: Row[] | undefined;
  #cursor = 0;
  #toReveal: string | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#list.append(this.#window);
    this.#list.style.setProperty("--row", `${ROW_PIXELS}px`);
    this.element = el(
      "div",
      { class: "panel parts" },
      el("label", { class: "search" }, icon("search"), this.#search),
      this.#list,
      el("footer", {}, this.#count, this.#showAll),
    );
    this.#search.addEventListener("input", () => {
      this.#cursor = this.#list.scrollTop = 0;
      this.#relist();
    });
    this.#list.addEventListener("scroll", () => this.#paint());
    this.#list.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(this.#repaint).observe(this.#list);
    desk.state.changed.listen((change) => this.#take(change));
  }

  get #rows(): Row[] {
    const { state, display } = this.#desk;
    this.#cached ??= rowsOf(display.poses.assembly, state, this.#folds, this.#search.value);
    return this.#cached;
  }

  #relist(): void {
    this.#cached = undefined;
    this.#repaint();
  }

  #take(change: Change): void {
    const [only, ...others] = change.view?.selection ?? [];
    const body = only && others.length === 0 && this.#desk.state.bodies.get(only);
    if (body) {
      const paths = pathsTo(this.#desk.display.poses.assembly, namesIn(body.group));
      for (const path of paths) this.#folds.set(path, true);
      this.#toReveal = body.key;
    }
    if (body || change.rearranged || change.items || change.removedItems) this.#relist();
    else if (change.touched.length > 0) this.#repaint();
  }

  #paint(): void {
    if (!this.element.isConnected) return;
    const rows = this.#rows;
    const { bodies, view } = this.#desk.state;
    this.#window.style.height = `${rows.length * ROW_PIXELS}px`;
    const revealed = this.#toReveal ? rows.findIndex((row) => row.id === this.#toReveal) : -1;
    this.#toReveal = undefined;
    if (revealed >= 0) this.#moveCursor(revealed);

    const first = Math.max(0, Math.floor(this.#list.scrollTop / ROW_PIXELS) - 4);
    const inSight = rows.slice(first, first + Math.ceil(this.#list.clientHeight / ROW_PIXELS) + 8);
    this.#replaceRows(inSight, first);
    this.#list.setAttribute("aria-activedescendant", `row-${this.#cursor}`);
    const nothing = this.#search.value !== "" && rows.length === 0;
    fill(this.#count, nothing ? "No part matches" : counted(bodies.size, "part"));
    this.#showAll.hidden = view.showsEverything;
  }

  /** A row that looks as before keeps its element, so that a click on it outlasts an edit. */
  #replaceRows(rows: Row[], first: number): void {
    const kept = new Set(rows.map((row) => row.id));
    for (const [id, { element }] of this.#painted) {
      if (!kept.has(id) && this.#painted.delete(id)) element.remove();
    }
    let previous: HTMLElement | undefined;
    for (const [i, row] of rows.entries()) {
      const looks = this.#looksOf(row, first + i);
      const text = JSON.stringify(looks);
      let painted = this.#painted.get(row.id);
      if (painted?.looks !== text) {
        painted?.element.remove();
        painted = { element: this.#draw(looks), looks: text };
        this.#painted.set(row.id, painted);
        if (previous) previous.after(painted.element);
        else this.#window.prepend(painted.element);
      }
      previous = painted.element;
      previous.classList.toggle("cursor", first + i === this.#cursor);
      previous.ariaSelected = String(
        row.keys.every((key) => this.#desk.state.view.selection.has(key)),
      );
    }
  }

  #looksOf({ keys, kind, name, depth, open }: Row, index: number): Looks {
    const { view, bodies } = this.#desk.state;
    const [key = ""] = keys;
    const color = view.colors.get(key) ?? bodies.get(key)?.appearance.color;
    return {
      ...{ index, kind, name, depth, open, count: keys.length },
      color: color && hexOf(color),
      hidden: keys.every((each) => view.hides(each)),
      ghosted: keys.every((each) => view.ghosted.has(each)),
    };
  }

  #draw({ index, kind, name, depth, open, count, color, hidden, ghosted }: Looks): HTMLElement {
    const desk = this.#desk;
    const bodies = () => this.#bodiesAt(index);
    const tool = (picture: IconName, label: string, work: () => void, on = false) => {
      const control = iconButton(picture, `${label} ${name}`, (event) => {
        event.stopPropagation();
        work();
      });
      control.tabIndex = -1;
      control.classList.toggle("on", on);
      return control;
    };
    const swatch = el("span", { class: "swatch" });
    swatch.style.background = color ?? "";
    const click = (event: MouseEvent) => {
      this.#cursor = index;
      desk.select(bodies(), event.shiftKey || event.ctrlKey || event.metaKey);
    };
    const element = el(
      "div",
      {
        id: `row-${index}`,
        class: `row${hidden ? " is-hidden" : ""}${ghosted ? " is-ghost" : ""}`,
        role: "treeitem",
        "aria-label": name,
        "aria-level": depth + 1,
        "aria-expanded": open === undefined ? undefined : String(open),
        on: { click, dblclick: () => desk.display.fit(bodies()) },
      },
      el(
        "span",
        { class: "fold" },
        kind === "assembly" &&
          tool("chevron", open ? "Fold" : "Unfold", () => this.#fold(index, !open)),
      ),
      kind === "part" ? swatch : icon(kind === "named" ? "tag" : "group"),
      el("bdi", { title: name }, name),
      kind !== "part" && el("small", {}, count.toLocaleString("en")),
      el(
        "span",
        { class: "row-tools" },
        tool("isolate", "Isolate", () => desk.actOn("visibility.isolate", bodies())),
        tool("ghost", "Ghost", () => desk.toggleGhosted(bodies()), ghosted),
        tool(
          hidden ? "hidden" : "shown",
          hidden ? "Show" : "Hide",
          () => desk.toggleHidden(bodies()),
          hidden,
        ),
      ),
    );
    element.style.top = `${index * ROW_PIXELS}px`;
    element.style.setProperty("--depth", String(depth));
    return element;
  }

  #bodiesAt(index: number) {
    return this.#desk.state.bodiesWith(this.#rows[index]?.keys ?? []);
  }

  #fold(index: number, open: boolean): void {
    const row = this.#rows[index];
    if (row?.kind === "assembly") this.#folds.set(row.id, open);
    this.#relist();
  }

  #moveCursor(index: number): void {
    this.#cursor = Math.max(0, Math.min(index, this.#rows.length - 1));
    const top = this.#cursor * ROW_PIXELS;
    const least = top + ROW_PIXELS - this.#list.clientHeight;
    this.#list.scrollTop = Math.min(top, Math.max(least, this.#list.scrollTop));
  }

  #press(event: KeyboardEvent): void {
    const desk = this.#desk;
    const at = this.#cursor;
    const page = Math.floor(this.#list.clientHeight / ROW_PIXELS);
    const keys: Record<string, () => void> = {
      ArrowDown: () => this.#moveCursor(at + 1),
      ArrowUp: () => this.#moveCursor(at - 1),
      PageDown: () => this.#moveCursor(at + page),
      PageUp: () => this.#moveCursor(at - page),
      Home: () => this.#moveCursor(0),
      End: () => this.#moveCursor(this.#rows.length),
      ArrowRight: () => this.#fold(at, true),
      ArrowLeft: () => this.#fold(at, false),
      Enter: () => desk.select(this.#bodiesAt(at)),
      " ": () => desk.select(this.#bodiesAt(at), true),
      h: () => desk.toggleHidden(this.#bodiesAt(at)),
      g: () => desk.toggleGhosted(this.#bodiesAt(at)),
      i: () => desk.actOn("visibility.isolate", this.#bodiesAt(at)),
    };
    if (runShortcut(event, keys)) this.#repaint();
  }
}

interface Looks extends Omit<Row, "id" | "keys"> {
  index: number;
  count: number;
  color: string | undefined;
  hidden: boolean;
  ghosted: boolean;
}
