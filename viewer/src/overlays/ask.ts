import { deed } from "../panels/phrases.ts";
import type { Desk } from "../scene/desk.ts";
import { Refusal } from "../server/api.ts";
import type { Passage, Reply } from "../server/protocol.ts";
import { chip, form, iconButton } from "../ui/controls.ts";
import { type Child, el, fill } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { runShortcut } from "../ui/shortcuts.ts";
import { counted } from "../ui/words.ts";

const NAMED_PARTS = 3;
const CITED_PARTS = 8;

/** A line for a sentence or a question, and a card for what came of it. */
export function ask(desk: Desk): HTMLElement {
  const input = el("input", {
    type: "text",
    required: true,
    enterkeyhint: "send",
    placeholder: "Ask a question, or say what to show",
    "aria-label": "Ask or command",
  });
  const card = el("div", { class: "card reply", role: "status", hidden: true });
  const show = (...content: Child[]) => {
    card.hidden = content.length === 0;
    fill(
      card,
      iconButton("close", "Dismiss", () => show()),
      ...content,
    );
  };

  const send = async () => {
    const text = input.value;
    line.ariaBusy = "true";
    try {
      show(...answered(desk, await desk.api.call("ask_scene", { text, ...desk.api.view })));
      if (input.value === text) input.value = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { detail, unresolved = [], candidates = [] } = error.problem;
      const instead = (name: string) =>
        chip(name, () => {
          const [phrase] = unresolved;
          const at = phrase ? text.toLowerCase().indexOf(phrase.toLowerCase()) : -1;
          if (phrase && at >= 0) {
            input.value = text.slice(0, at) + name + text.slice(at + phrase.length);
            send();
          } else {
            input.setRangeText(name, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
            input.focus();
          }
        });
      show(
        el("p", {}, detail),
        candidates.length > 0 && el("div", { class: "chips" }, ...candidates.map(instead)),
      );
    } finally {
      line.ariaBusy = "false";
    }
  };
  const line = form(
    "card",
    send,
    input,
    el("button", { class: "tool", "aria-label": "Send" }, icon("send")),
  );
  input.addEventListener("keydown", ({ key }) => key === "Escape" && show());
  addEventListener("keydown", (event) => runShortcut(event, { "/": () => input.focus() }));
  return el("div", { class: "ask" }, card, line);
}

function answered(desk: Desk, { kind, detail, passages = [], operations = [] }: Reply): Child[] {
  if (kind === "no_basis") return [el("p", {}, detail)];
  const deeds = operations.map(({ action, targets }) => {
    const names = withIds(desk, targets.slice(0, NAMED_PARTS)).map((body) => body.name);
    return deed({ tool: "", properties: [], actions: [action], names, count: targets.length });
  });
  const [best, ...others] = passages.map((passage) => citation(desk, passage));
  return [
    deeds.length > 0 && el("p", { class: "deed" }, `${deeds.join(", ")}.`),
    best,
    others.length > 0 &&
      el("details", {}, el("summary", {}, counted(others.length, "more passage")), ...others),
  ];
}

function citation(desk: Desk, { text, source, page, section, bodyIds }: Passage): HTMLElement {
  const byName = Map.groupBy(withIds(desk, bodyIds), (body) => body.name);
  const parts = [...byName]
    .slice(0, CITED_PARTS)
    .map(([name, bodies]) => chip(name, () => desk.select(bodies)));
  const cite = el("cite", {}, [source, page ? `page ${page}` : section].filter(Boolean).join(", "));
  return el("blockquote", {}, el("p", {}, text), el("div", { class: "chips" }, cite, ...parts));
}

function withIds({ state }: Desk, ids: string[]) {
  const wanted = new Set(ids);
  return [...state.bodies.values()].filter((body) => wanted.has(body.id));
}
