import { iconButton } from "./controls.ts";
import { recall, remember } from "./stored.ts";

const root = document.documentElement;

/** The address's choice comes first, for an embedded page; then the user's; then the system's. */
export function applyTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const chosen = new URLSearchParams(location.search).get("theme") ?? recall("theme");
    root.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
  };
  system.addEventListener("change", apply);
  apply();
}

export function themeButton(): HTMLElement {
  return iconButton("theme", "Switch between light and dark", () => {
    root.dataset.theme = remember("theme", root.dataset.theme === "dark" ? "light" : "dark");
  });
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
