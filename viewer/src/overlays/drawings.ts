import { type Vector2, Vector3 } from "three";
import type { Desk } from "../scene/desk.ts";
import type { Drawing, Pin } from "../server/protocol.ts";
import { el, fill, svg } from "../ui/dom.ts";

/** In CSS pixels. */
const ARROW = { length: 10, halfWidth: 2.75 };

type Project = (pin: Pin) => Vector2 | undefined;

/** Dimensions and bounding boxes, over the bodies that they measure. */
export function drawings({ state, stage, display }: Desk): HTMLElement {
  const sheet = svg("svg", { role: "img", "aria-label": "Dimensions" });
  let all: Drawing[] = [];
  state.changed.listen((change) => {
    all = change.drawings ?? all;
  });

  const project: Project = ({ point, body }) =>
    stage.project(new Vector3(...point).applyMatrix4(display.poses.displacement(body ?? "")));
  const shown = ({ bodies }: Drawing) =>
    bodies.length === 0 || bodies.some((key) => !state.view.hides(key));
  stage.drawn.listen(() =>
    fill(sheet, ...all.filter(shown).map((drawing) => draw(drawing, project))),
  );
  return el("div", { class: "layer drawings" }, sheet);
}

function draw({ stale, strokes, labels }: Drawing, project: Project): SVGElement {
  const group = svg("g", { class: stale ? "stale" : "" });
  for (const { style, points: pins } of strokes) {
    const points = pins.flatMap((pin) => project(pin) ?? []);
    if (points.length < pins.length) continue;
    group.append(svg("polyline", { class: style, points: listed(points) }));
    if (style !== "extension") group.append(...arrowhead(points.toReversed()));
    if (style === "dimension") group.append(...arrowhead(points));
  }
  for (const { text, at } of labels) {
    const point = project(at);
    if (point) group.appendChild(svg("text", { x: point.x, y: point.y })).append(text);
  }
  return group;
}

function arrowhead([tip, next]: Vector2[]): SVGElement[] {
  if (!tip || !next) return [];
  const along = next.clone().sub(tip).normalize();
  const across = along.clone().set(-along.y, along.x).multiplyScalar(ARROW.halfWidth);
  const base = tip.clone().addScaledVector(along, ARROW.length);
  return [svg("polygon", { points: listed([tip, base.clone().add(across), base.sub(across)]) })];
}

function listed(points: Vector2[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}
