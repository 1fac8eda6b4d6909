import { el } from "./dom.ts";

/** A disc with a name's first letter, in a colour that is the same on every page. */
export function avatar(actor: string, title = actor): HTMLElement {
  const [first = ""] = actor;
  const disc = el("span", { class: "avatar", title, role: "img", "aria-label": title }, first);
  const hue = [...actor].reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 360, 0);
  disc.style.setProperty("--hue", String(hue));
  return disc;
}
