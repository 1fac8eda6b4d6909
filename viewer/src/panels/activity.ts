import type { Desk } from "../scene/desk.ts";
import type { Activity } from "../server/protocol.ts";
import { avatar } from "../ui/avatar.ts";
import type { Panel } from "../ui/dock.ts";
import { el } from "../ui/dom.ts";
import { deed } from "./phrases.ts";

const KEPT = 100;
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Who did what, newest first. */
export function activity({ state }: Desk): Panel {
  const list = el("ol", { class: "panel feed", "aria-label": "Activity" });
  let newest = 0;
  state.changed.listen((change) => {
    const fresh = (change.activity ?? []).filter(({ number }) => number > newest);
    for (const entry of fresh) list.prepend(line(entry));
    newest = fresh.at(-1)?.number ?? newest;
    while (list.childElementCount > KEPT) list.lastElementChild?.remove();
  });
  return { title: "Activity", element: list };
}

function line(entry: Activity): HTMLElement {
  const { actor, time, status, tool, note } = entry;
  return el(
    "li",
    {},
    avatar(actor),
    el(
      "p",
      {},
      el("bdi", {}, actor),
      status === "ok" ? ` ${deed(entry)}` : ` called ${tool} `,
      status !== "ok" && el("mark", {}, status.replaceAll("_", " ")),
      note !== "" && el("q", {}, note),
    ),
    el("time", {}, CLOCK.format(time)),
  );
}
