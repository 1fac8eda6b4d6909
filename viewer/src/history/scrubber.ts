import type { Desk } from "../scene/desk.ts";
import { button, iconButton, legendEntry } from "../ui/controls.ts";
import { el, fill } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { CHANGE_COLORS, type Kind, type Past } from "./past.ts";

/** Lies over the model for as long as it is not the live scene. */
export function scrubber({ state }: Desk, past: Past): HTMLElement {
  const slider = el("input", {
    type: "range",
    min: 0,
    step: 1,
    "aria-label": "Version",
    on: { input: () => past.show(slider.valueAsNumber) },
  });
  const playing = iconButton("play", "Play", () =>
    past.playing ? past.show(past.version) : past.play(),
  );
  const place = el("output");
  const legend = el("div", { class: "legend" });
  const live = button("Back to live", () => past.backToLive());
  live.classList.add("primary");
  const element = el(
    "section",
    { class: "card scrubber", "aria-label": "An earlier version", hidden: true },
    el("div", {}, playing, slider, place, live),
    legend,
  );

  const paint = () => {
    const { version, changes } = past;
    element.hidden = version === undefined;
    if (version === undefined) return;
    element.ariaBusy = String(past.loading);
    slider.max = String(state.version);
    slider.value = String(version);
    fill(place, `Version ${version} of ${state.version}`);
    playing.title = playing.ariaLabel = past.playing ? "Pause" : "Play";
    fill(playing, icon(past.playing ? "pause" : "play"));
    legend.hidden = !changes;
    if (!changes) return;
    const entries = Object.entries(CHANGE_COLORS).map(([kind, color]) =>
      legendEntry(color, `${changes[kind as Kind].length} ${kind}`),
    );
    fill(legend, el("span", {}, `Since version ${changes.since}:`), ...entries);
  };
  past.changed.listen(paint);
  state.changed.listen(paint);
  return element;
}
