import { el, fill } from "./dom.ts";

export interface Panel {
  title: string;
  element: HTMLElement;
}

/** Panels under tabs. On a phone, pressing the open tab folds the dock away. */
export function dock(side: string, panels: Panel[], folds: boolean): HTMLElement {
  const body = el("div", { class: "dock-body", role: "tabpanel" });
  const open = (panel: Panel | undefined) => {
    for (const [i, tab] of tabs.entries()) tab.ariaSelected = String(panels[i] === panel);
    body.hidden = !panel;
    body.ariaLabel = panel?.title ?? null;
    fill(body, panel?.element);
  };
  const tabs = panels.map((panel) => {
    const click = () => open(folds && body.contains(panel.element) ? undefined : panel);
    return el("button", { type: "button", role: "tab", on: { click } }, panel.title);
  });
  open(folds ? undefined : panels[0]);
  return el("aside", { class: `dock ${side}` }, el("div", { role: "tablist" }, ...tabs), body);
}
