import { type Child, el } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";

type Click = (event: MouseEvent) => void;

export function iconButton(name: IconName, label: string, click: Click): HTMLButtonElement {
  const attributes = { type: "button", class: "tool", title: label, "aria-label": label };
  return el("button", { ...attributes, on: { click } }, icon(name));
}

export function button(label: string, click: Click, name?: IconName): HTMLButtonElement {
  const attributes = { type: "button", class: "button", "aria-label": label, on: { click } };
  return el("button", attributes, name && icon(name), el("span", {}, label));
}

export function chip(label: string, click: Click): HTMLButtonElement {
  return el("button", { type: "button", class: "chip", on: { click } }, label);
}

export function field(label: string, ...controls: Child[]): HTMLElement {
  return el("label", { class: "field" }, el("span", {}, label), ...controls);
}

export function slider(label: string, max = 1): HTMLInputElement {
  return el("input", { type: "range", min: 0, max, step: 0.01, "aria-label": label });
}

/** Text to be copied whole. */
export function snippet(text: string): HTMLElement {
  const code = el("code", {}, text);
  const copy = iconButton("copy", "Copy", () => {
    getSelection()?.selectAllChildren(code);
    // Plain HTTP has no clipboard, and there the selection has to do.
    navigator.clipboard?.writeText(text);
  });
  return el("div", { class: "snippet" }, code, copy);
}

/** Opens a modal dialog, which is gone once it is closed. */
export function dialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = iconButton("close", "Close", () => box.close());
  const box = el(
    "dialog",
    { "aria-label": title, closedby: "any", on: { close: () => box.remove() } },
    el("header", {}, el("h2", {}, title), close),
    ...content,
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** A form that never leaves the page. */
export function form(className: string, submit: () => void, ...content: Child[]): HTMLFormElement {
  const submitted = (event: SubmitEvent) => {
    event.preventDefault();
    submit();
  };
  return el("form", { class: className, on: { submit: submitted } }, ...content);
}

export function submitButton(label: string): HTMLButtonElement {
  return el("button", { class: "button primary" }, label);
}

/** Names and values. Those with no value are left out. */
export function facts(...pairs: [string, string | undefined][]): HTMLElement {
  const known = pairs.filter(([, value]) => value);
  return el(
    "dl",
    {},
    ...known.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
}

/** A chip that shows whether it is in force. */
export function toggle(label: string, pressed: boolean, click: Click): HTMLButtonElement {
  return Object.assign(chip(label, click), { ariaPressed: String(pressed) });
}

export function legendEntry(color: string, text: string): HTMLElement {
  const swatch = el("span", { class: "swatch" });
  swatch.style.background = color;
  return el("span", {}, swatch, text);
}
