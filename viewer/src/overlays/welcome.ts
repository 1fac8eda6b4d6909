import { chooseFiles } from "../files/importing.ts";
import type { Desk } from "../scene/desk.ts";
import { button, snippet } from "../ui/controls.ts";
import { type Child, el, fill } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";

export function agentAdvice(scene?: string): Child[] {
  const query = scene && scene !== "default" ? `?scene=${encodeURIComponent(scene)}` : "";
  const url = JSON.stringify(`${location.origin}/mcp${query}`);
  return [
    el("h3", {}, "Connect an agent"),
    el("p", {}, "Add this to your MCP client's configuration, and ask it to build something."),
    snippet(`{"mcpServers": {"scenelog": {\n  "type": "http",\n  "url": ${url}\n}}}`),
  ];
}

/** What an empty scene shows. */
export function welcome(desk: Desk): HTMLElement {
  const element = el("div", { class: "welcome", hidden: true });
  desk.state.changed.listen(({ heading }) => {
    element.hidden = desk.state.bodies.size > 0;
    if (!heading) return;
    const advice = [
      el("p", {}, "Drop a CAD file here. Whatever anyone adds appears at once."),
      button("Choose a file", () => chooseFiles(desk), "import"),
      ...agentAdvice(heading.title),
    ];
    fill(
      element,
      el(
        "div",
        {},
        icon("part"),
        el("h2", {}, "This scene is empty"),
        ...(desk.api.published ? [] : advice),
      ),
    );
  });
  return element;
}
