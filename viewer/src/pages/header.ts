import { accountButton } from "../account/sign-in.ts";
import { exportDialog } from "../files/exporting.ts";
import { chooseFiles } from "../files/importing.ts";
import { publishDialog } from "../files/publishing.ts";
import type { Desk } from "../scene/desk.ts";
import { rename } from "../server/identity.ts";
import type { Person } from "../server/protocol.ts";
import { avatar } from "../ui/avatar.ts";
import { button, dialog, field, form, submitButton } from "../ui/controls.ts";
import { el, fill } from "../ui/dom.ts";
import { themeButton } from "../ui/theme.ts";

/** An agent has no open page, so it counts as here for this long after a call. */
const LINGER_MS = 120_000;
const MOST_AVATARS = 5;

export function brand(linked: boolean): HTMLElement {
  const name = el("span", {}, "Scenelog");
  return linked
    ? el("a", { class: "brand", href: "/", "aria-label": "All scenes" }, name)
    : el("span", { class: "brand" }, name);
}

export function header(desk: Desk): HTMLElement {
  const { state, api } = desk;
  const title = el("h1");
  const exporting = button("Export", () => exportDialog(desk), "export");
  exporting.hidden = true;
  state.changed.listen(({ heading }) => {
    exporting.disabled = state.bodies.size === 0;
    if (!heading) return;
    document.title = `${heading.title} · Scenelog`;
    fill(title, heading.title, api.view.view && el("small", {}, `view ${api.view.view}`));
    exporting.hidden = !heading.allowDownload;
  });
  return el(
    "header",
    { class: "bar" },
    brand(!api.published),
    title,
    !api.published && presence(desk),
    !api.published && button("Import", () => chooseFiles(desk), "import"),
    exporting,
    !api.published && button("Share", () => publishDialog(desk), "link"),
    themeButton(),
  );
}

function presence({ state, api }: Desk): HTMLElement {
  const others = el("span", { class: "people", role: "group", "aria-label": "Who is here" });
  const self = el("button", {
    type: "button",
    class: "self",
    on: { click: () => nameDialog(state.heading?.actor) },
  });
  const lastCalls = new Map<string, number>();
  let watching: Person[] = [];
  let shown = "";

  state.changed.listen(({ people, activity = [], heading }) => {
    const me = state.heading?.actor;
    if (heading) fill(self, avatar(heading.actor, `You are ${heading.actor}. Change your name`));
    watching = people ?? watching;
    for (const { actor, time } of activity) lastCalls.set(actor, time);
    // Those who came by a page are here for just as long as it is open.
    for (const { actor } of watching) lastCalls.delete(actor);
    for (const [actor, time] of lastCalls)
      if (time < state.now - LINGER_MS) lastCalls.delete(actor);
    const here = new Map([
      ...watching.map(({ actor, view }) => [actor, `${actor} is watching view ${view}`] as const),
      ...lastCalls.keys().map((actor) => [actor, `${actor} is working here`] as const),
    ]);
    here.delete(me ?? "");
    if (shown === JSON.stringify([...here])) return;
    shown = JSON.stringify([...here]);
    const rest = [...here.keys()].slice(MOST_AVATARS);
    fill(
      others,
      ...[...here].slice(0, MOST_AVATARS).map(([actor, label]) => avatar(actor, label)),
      rest.length > 0 && el("small", { title: rest.join(", ") }, `+${rest.length}`),
    );
  });
  return el("div", { class: "presence" }, others, api.account ? accountButton(api.account) : self);
}

function nameDialog(current = ""): void {
  const name = el("input", {
    type: "text",
    required: true,
    maxlength: 60,
    pattern: ".*\\S.*",
    value: current,
    autofocus: true,
  });
  const advice = el("p", {}, "Others see this name, and it goes on record with what you do.");
  dialog(
    "Your name",
    form(
      "stack",
      () => rename(name.value.trim()),
      advice,
      field("Name", name),
      submitButton("Save"),
    ),
  );
}
