import type { Desk } from "../scene/desk.ts";
import type { Body } from "../server/protocol.ts";
import { avatar } from "../ui/avatar.ts";
import { button } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { report } from "../ui/notices.ts";
import { ago } from "../ui/words.ts";
import { deedsIn } from "./deeds.ts";
import type { RecordedCall } from "./tools.ts";

/** Selecting a part is a write that names it too, so more calls are read than are shown. */
const READ = 200;
const SHOWN = 10;

/** A button that gives way to the latest edits of one part. Reading them is itself on record. */
export function authors({ api, state }: Desk, body: Body): HTMLElement {
  const asking = button("Who changed it", async () => {
    const filter = { bodyId: body.id, writesOnly: true, limit: READ };
    const page = await api.call("get_history", filter).catch(report);
    if (!page) return;
    const deedOf = deedsIn(state);
    const line = (call: RecordedCall) =>
      el(
        "li",
        {},
        avatar(call.actor),
        el("p", {}, el("bdi", {}, call.actor), ` ${deedOf(call)}`),
        el("time", { datetime: call.time }, ago(state.now - Date.parse(call.time))),
      );
    const edits = page.calls.filter((call) => call.edited).slice(0, SHOWN);
    asking.replaceWith(el("ol", { class: "feed", "aria-label": "Its edits" }, ...edits.map(line)));
  });
  return asking;
}
