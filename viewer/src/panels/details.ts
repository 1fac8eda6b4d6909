import { Box3, Vector3 } from "three";
import { authors } from "../history/authors.ts";
import { boxOf, namesIn } from "../scene/assembly.ts";
import type { Desk } from "../scene/desk.ts";
import type { Body } from "../server/protocol.ts";
import { button, chip, facts, iconButton } from "../ui/controls.ts";
import type { Panel } from "../ui/dock.ts";
import { type Child, el, fill, oncePerFrame } from "../ui/dom.ts";
import { report } from "../ui/notices.ts";
import { counted, measure } from "../ui/words.ts";
import { appearanceForm } from "./appearance.ts";

/** What is selected, or else the scene as a whole. */
export function details(desk: Desk): Panel {
  const { state } = desk;
  const element = el("div", { class: "panel details" });
  const appearance = appearanceForm(desk);
  const [head, foot] = [el("section"), el("section")];
  element.append(head, appearance.element, foot);
  let shown = "";

  const paint = oncePerFrame(() => {
    const bodies = state.selected;
    appearance.show(desk.api.published ? [] : bodies);
    // Edits to other bodies leave the panel alone, with its focus and its measurements.
    const subject =
      bodies.length > 0
        ? bodies.map((body) => [
            body.id,
            body.name,
            body.geometry,
            body.appearance,
            state.item("PartNote", body.key),
          ])
        : state.version;
    if (shown === JSON.stringify(subject)) return;
    shown = JSON.stringify(subject);
    fill(head, ...(bodies.length > 0 ? selectionHead(desk, bodies) : sceneHead(desk)));
    fill(foot, ...(bodies.length > 0 ? selectionFacts(desk, bodies) : sceneFacts(desk)));
  });
  state.changed.listen(paint);
  return { title: "Details", element };
}

function sceneHead({ state }: Desk): Child[] {
  return [
    el("h2", {}, state.heading?.title),
    el("p", {}, state.description || (state.bodies.size > 0 && "Click a part to see more of it.")),
  ];
}

function sceneFacts(desk: Desk): Child[] {
  const { state, display } = desk;
  const animations = state.items("Animation");
  const play = (value: string) =>
    chip(`▶ ${value}`, () => desk.act({ action: "animation.play", value }));
  return [
    facts(
      ["Parts", state.bodies.size.toLocaleString("en")],
      ["Size", sizeOf(display.poses.assembly.bounds)],
      ["Version", String(state.version)],
      [
        "Answers from",
        state
          .items("Document")
          .map(({ title }) => title)
          .join(", "),
      ],
    ),
    animations.length > 0 && el("h3", {}, "Animations"),
    animations.length > 0 &&
      el("div", { class: "chips" }, ...animations.map(({ name }) => play(name))),
  ];
}

function selectionHead(desk: Desk, bodies: Body[]): Child[] {
  const only = bodies.length === 1 ? bodies[0] : undefined;
  const note = only && desk.state.item("PartNote", only.key);
  const remove = (bodyId: string) => desk.api.call("remove_body", { bodyId }).catch(report);
  return [
    el("h2", {}, only?.name ?? counted(bodies.length, "part")),
    note?.description ? el("p", {}, note.description) : undefined,
    el(
      "div",
      { class: "tools" },
      iconButton("fit", "Frame (F)", () => desk.display.fit(bodies)),
      iconButton("isolate", "Isolate (I)", () => desk.actOn("visibility.isolate", bodies)),
      iconButton("ghost", "Ghost (G)", () => desk.toggleGhosted(bodies)),
      iconButton("shown", "Hide (H)", () => desk.toggleHidden(bodies)),
      only &&
        !desk.api.published &&
        iconButton("trash", "Remove", () => confirm(`Remove ${only.name}?`) && remove(only.id)),
    ),
  ];
}

function selectionFacts(desk: Desk, bodies: Body[]): Child[] {
  const only = bodies.length === 1 ? bodies[0] : undefined;
  const box = bodies.reduce((all, body) => all.union(boxOf(body.geometry.bounds)), new Box3());
  const measuring = button("Measure volume and area", async () => {
    try {
      const bodyIds = bodies.map((body) => body.id);
      const { volume, surfaceArea } = await desk.api.call("compute_metrics", { bodyIds });
      const enclosed = volume === undefined ? "none: it is open" : `${measure(volume)} mm³`;
      measuring.replaceWith(facts(["Volume", enclosed], ["Area", `${measure(surfaceArea)} mm²`]));
    } catch (error) {
      report(error);
    }
  });
  return [
    facts(
      ["Id", only?.id],
      ["Also called", only && desk.state.item("PartNote", only.key)?.aliases.join(", ")],
      ["Group", only && namesIn(only.group).join(" › ")],
      ["Kind", only?.geometry.shape.kind],
      ["Source", only?.source],
      ["Size", sizeOf(box)],
    ),
    !desk.api.published && measuring,
    only && !desk.api.published && authors(desk, only),
  ];
}

function sizeOf(box: Box3): string | undefined {
  return box.isEmpty()
    ? undefined
    : `${[...box.getSize(new Vector3())].map(measure).join(" × ")} mm`;
}
