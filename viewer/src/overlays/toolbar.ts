import { MathUtils, Plane, Vector3 } from "three";
import type { Desk } from "../scene/desk.ts";
import { chip, iconButton, slider } from "../ui/controls.ts";
import { el, fill } from "../ui/dom.ts";
import type { IconName } from "../ui/icons.ts";
import { measure } from "../ui/words.ts";

const MOST_EXPLOSION = 3;

/** The tools over the model, and the strips that two of them open. */
export function toolbar(desk: Desk): HTMLElement {
  const { stage, state } = desk;
  const { rig } = stage;
  const section = sectionStrip(desk);
  const explosion = explosionStrip(desk);
  const toggles = new Map<HTMLElement, () => boolean>();
  const toggle = (
    name: IconName,
    label: string,
    isOn: () => boolean,
    set: (on: boolean) => void,
  ) => {
    const control = iconButton(name, label, () => {
      set(!isOn());
      stage.redraw();
    });
    toggles.set(control, isOn);
    return control;
  };
  stage.drawn.listen(() => {
    for (const [control, isOn] of toggles) control.ariaPressed = String(isOn());
  });
  const explode = (on: boolean) =>
    desk.act(
      { action: "scene.explode", params: { factor: Number(on) } },
      { action: "camera.fit_all" },
    );

  return el(
    "div",
    { class: "toolbar" },
    el(
      "div",
      { class: "card strip", role: "toolbar", "aria-label": "View" },
      iconButton("fit", "Fit (F)", () => desk.display.fit()),
      toggle(
        "rotate",
        "Rotate",
        () => rig.spinning,
        (on) => Object.assign(rig, { spinning: on }),
      ),
      toggle(
        "edges",
        "Edges",
        () => stage.edges,
        (on) => Object.assign(stage, { edges: on }),
      ),
      toggle("section", "Section", () => !section.element.hidden, section.show),
      el("hr"),
      toggle("explode", "Explode", () => state.view.explode > 0, explode),
      iconButton("reset", "Reset the view", () => desk.act({ action: "scene.reset" })),
    ),
    section.element,
    explosion,
    playbackStrip(desk),
  );
}

/** A section is this page's own, like its camera. */
function sectionStrip({ stage, state, display }: Desk) {
  const depth = slider("Depth of the section");
  const place = el("output");
  let [axis, sign] = [1, -1];
  const cut = () => {
    const { min, max } = display.around(state.bodies.values());
    const at = MathUtils.lerp(min.getComponent(axis), max.getComponent(axis), depth.valueAsNumber);
    stage.section = new Plane(new Vector3().setComponent(axis, sign), -sign * at);
    fill(place, `${measure(Number(at.toFixed(2)) + 0)} mm`);
    for (const [i, control] of axes.entries()) control.ariaPressed = String(i === axis);
  };
  const choose = (chosen: number) => {
    const { position } = stage.rig.camera;
    // The half that is cut away is the one towards the camera.
    axis = chosen;
    sign = position.getComponent(axis) < stage.rig.stance.target.getComponent(axis) ? -1 : 1;
    cut();
  };
  const axes = ["X", "Y", "Z"].map((name, i) => chip(name, () => choose(i)));
  const flip = chip("Flip", () => {
    sign = -sign;
    cut();
  });
  depth.value = "0.5";
  depth.step = "0.002";
  depth.addEventListener("input", cut);
  const element = el("div", { class: "card strip", hidden: true }, ...axes, depth, place, flip);
  const show = (shown: boolean) => {
    element.hidden = !shown;
    if (shown) choose(axis);
    else stage.section = undefined;
  };
  return { element, show };
}

function explosionStrip(desk: Desk): HTMLElement {
  const factor = slider("Explosion", MOST_EXPLOSION);
  const element = el(
    "div",
    { class: "card strip", hidden: true },
    el("span", {}, "Explosion"),
    factor,
  );
  factor.addEventListener("input", () => {
    desk.display.poses.explode(factor.valueAsNumber, false);
    desk.stage.redraw();
  });
  factor.addEventListener("change", () =>
    desk.act({ action: "scene.explode", params: { factor: factor.valueAsNumber } }),
  );
  desk.state.changed.listen(({ view }) => {
    if (view?.explode === undefined) return;
    factor.valueAsNumber = view.explode;
    element.hidden = view.explode === 0;
  });
  return element;
}

function playbackStrip(desk: Desk): HTMLElement {
  const element = el("div", {
    class: "card strip",
    role: "group",
    "aria-label": "Animation",
    hidden: true,
  });
  const control = (name: IconName, label: string, action: string) =>
    iconButton(name, label, () => desk.act({ action }));
  desk.state.changed.listen(({ view, removedItems }) => {
    if (!view?.animation && !removedItems) return;
    const { playback } = desk.state.view;
    element.hidden =
      !playback || playback.state === "stopped" || !desk.state.item("Animation", playback.name);
    fill(
      element,
      el("span", {}, playback?.name),
      playback?.state === "playing"
        ? control("pause", "Pause", "animation.pause")
        : control("play", "Resume", "animation.resume"),
      control("stop", "Stop", "animation.stop"),
    );
  });
  return element;
}
