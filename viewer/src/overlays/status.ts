import type { Desk } from "../scene/desk.ts";
import type { Line } from "../server/socket.ts";
import { el, fill } from "../ui/dom.ts";
import type { Signal } from "../ui/signal.ts";
import { counted } from "../ui/words.ts";

/** Says when what is on the screen is not the whole scene as it is now. */
export function status({ stage, display }: Desk, lines: Signal<Line>): HTMLElement {
  const element = el("p", { class: "card status", role: "status", hidden: true });
  let line: Line | undefined;
  const paint = () => {
    const trouble =
      line?.state === "refused"
        ? line.reason
        : line?.state === "lost"
          ? "Connection lost. Reconnecting…"
          : display.failure;
    const text =
      trouble ?? (display.loading > 0 ? `Loading ${counted(display.loading, "shape")}…` : "");
    if (text === element.textContent) return;
    element.hidden = text === "";
    element.classList.toggle("trouble", trouble !== undefined);
    fill(element, text);
  };
  lines.listen((next) => {
    line = next;
    paint();
  });
  stage.drawn.listen(paint);
  return element;
}
