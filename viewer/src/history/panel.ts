import type { Desk } from "../scene/desk.ts";
import { button, iconButton } from "../ui/controls.ts";
import type { Panel } from "../ui/dock.ts";
import { el, fill } from "../ui/dom.ts";
import { report } from "../ui/notices.ts";
import { forkDialog, mergeDialog, restore } from "./editing.ts";
import type { Past } from "./past.ts";
import { Timeline } from "./timeline.ts";

/** Every reading is itself on record, so a run of edits is read once in this long. */
const REFRESH_MS = 500;
const MOST_SUGGESTIONS = 200;

export function historyPanel(desk: Desk, past: Past): Panel {
  const timeline = new Timeline(desk, past);
  const element = el(
    "div",
    { class: "panel history" },
    el("section", {}, commands(desk, past), comparing(desk, past)),
    filters(desk, timeline),
    timeline.element,
  );

  let versionRead: number | undefined;
  let waiting = false;
  const refresh = async () => {
    if (waiting || !element.isConnected || versionRead === desk.state.version) return;
    waiting = true;
    versionRead = desk.state.version;
    await timeline.refresh();
    setTimeout(() => {
      waiting = false;
      refresh();
    }, REFRESH_MS);
  };
  new IntersectionObserver(refresh).observe(element);
  desk.state.changed.listen(({ type }) => {
    // A read that was tried while the server was away has failed.
    if (type === "snapshot") versionRead = undefined;
    refresh();
  });
  return { title: "History", element };
}

function commands(desk: Desk, past: Past): HTMLElement {
  const shown = () => past.version ?? desk.state.version;
  const restoring = button("Restore", () => restore(desk, past, shown()));
  restoring.title = "Make the version that is shown the newest";
  const paint = () => {
    restoring.disabled = shown() === desk.state.version;
  };
  past.changed.listen(paint);
  desk.state.changed.listen(paint);
  return el(
    "div",
    { class: "commands" },
    iconButton("play", "Play the versions", () => past.play()),
    restoring,
    button("Fork", () => forkDialog(desk, shown())),
    button("Merge", () => mergeDialog(desk, past).catch(report)),
  );
}

function comparing({ state }: Desk, past: Past): HTMLElement {
  const compare = () => {
    since.max = String(state.version);
    if (!wanted.checked) past.compareWith(undefined);
    else if (since.reportValidity()) past.compareWith(since.value ? +since.value : "previous");
  };
  const wanted = el("input", { type: "checkbox", on: { change: compare } });
  const since = el("input", {
    type: "number",
    min: 0,
    placeholder: "previous",
    "aria-label": "Version to compare with",
    on: {
      change: () => {
        wanted.checked = true;
        compare();
      },
    },
  });
  past.changed.listen(() => {
    wanted.checked = past.baseline !== undefined;
  });
  const label = el("label", { class: "check" }, wanted, "Show changes since");
  return el("div", { class: "comparing" }, label, since);
}

function filters({ state }: Desk, timeline: Timeline): HTMLElement {
  const actor = suggesting("By", "Anyone", () => timeline.actors.values());
  const body = suggesting("Part", "Any part's id", () =>
    [...state.selected, ...state.bodies.values()].values().map(({ id }) => id),
  );
  const everything = el("input", { type: "checkbox" });
  const change = () =>
    timeline.refresh({
      actor: actor.input.value.trim() || undefined,
      bodyId: body.input.value.trim() || undefined,
      writesOnly: !everything.checked,
    });
  return el(
    "section",
    // Clearing a search field is no change until it is left.
    { on: { change, input: ({ target }) => Object(target).value === "" && change() } },
    el("div", { class: "commands" }, actor.input, body.input, actor.list, body.list),
    el("label", { class: "check" }, everything, "Also reads, actions and refusals"),
  );
}

function suggesting(label: string, placeholder: string, values: () => IteratorObject<string>) {
  const list = el("datalist", { id: `history-${label}` });
  const focus = () => {
    const distinct = new Set(values().take(MOST_SUGGESTIONS));
    fill(list, ...[...distinct].map((value) => el("option", { value })));
  };
  const attributes = { type: "search", "aria-label": label, placeholder, list: list.id };
  return { input: el("input", { ...attributes, on: { focus } }), list };
}
