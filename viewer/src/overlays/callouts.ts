import { Box2, MathUtils, Triangle, Vector2, Vector3 } from "three";
import type { DisplayMesh } from "../render/figure.ts";
import type { Desk } from "../scene/desk.ts";
import { el, fill, svg } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";

/** In CSS pixels: from a part to its card, and between cards. */
const REACH = new Vector2(64, 56);
const GAP = 8;
/** A card on more parts than this points at the first ones. */
const MOST_LEADERS = 12;

const anchors = new WeakMap<DisplayMesh, Vector3>();

/** Cards that point at their parts, wherever an explosion or an animation has taken those. */
export function callouts({ state, stage }: Desk): HTMLElement {
  const leaders = svg("svg", { "aria-hidden": "true" });
  const layer = el("div", { class: "layer callouts" });
  let cards: { bodies: string[]; severity: string; element: HTMLElement }[] = [];

  state.changed.listen(({ view }) => {
    if (!view?.callouts) return;
    cards = view.callouts.map(({ bodies, text, severity }) => {
      const attributes = { class: `callout card ${severity}`, role: "note", hidden: true };
      return {
        bodies,
        severity,
        element: el("div", attributes, icon(severity), el("p", {}, text)),
      };
    });
    fill(layer, leaders, ...cards.map((card) => card.element));
  });

  stage.drawn.listen(() => {
    if (cards.length + leaders.childElementCount === 0) return;
    const window = new Box2(new Vector2(), new Vector2(layer.clientWidth, layer.clientHeight));
    const taken: Box2[] = [];
    fill(leaders);
    for (const { bodies, severity, element } of cards) {
      const figures = bodies
        .values()
        .flatMap((key) => [stage.model.figure(key)].filter((figure) => figure !== undefined));
      const points = [...figures.take(MOST_LEADERS)]
        .flatMap(({ mesh, pose }) => stage.project(anchorOf(mesh).applyMatrix4(pose)) ?? [])
        .filter((point) => window.containsPoint(point));
      element.hidden = points.length === 0;
      if (!points[0]) continue;
      const box = place(
        points[0],
        new Vector2(element.offsetWidth, element.offsetHeight),
        window,
        taken,
      );
      taken.push(box);
      element.style.translate = `${box.min.x.toFixed()}px ${box.min.y.toFixed()}px`;
      for (const point of points) {
        const end = box.clampPoint(point, new Vector2());
        leaders.append(
          svg("line", { class: severity, x1: point.x, y1: point.y, x2: end.x, y2: end.y }),
          svg("circle", { class: severity, cx: point.x, cy: point.y, r: 4 }),
        );
      }
    }
  });
  return layer;
}

/** Above its point and away from the middle, inside the window, and under any card in its way. */
function place(point: Vector2, size: Vector2, window: Box2, taken: Box2[]): Box2 {
  const left = point.x < window.max.x / 2 ? point.x - REACH.x - size.x : point.x + REACH.x;
  const corner = new Vector2(
    MathUtils.clamp(left, GAP, window.max.x - size.x - GAP),
    Math.max(GAP, point.y - REACH.y - size.y),
  );
  const box = new Box2(corner, corner.clone().add(size));
  for (const other of taken.toSorted((a, b) => a.min.y - b.min.y)) {
    if (other.intersectsBox(box)) box.translate(new Vector2(0, other.max.y + GAP - box.min.y));
  }
  return box;
}

/** The point of the surface nearest to the shape's middle, which for a ring is in the air. */
function anchorOf(mesh: DisplayMesh): Vector3 {
  let anchor = anchors.get(mesh);
  if (!anchor) {
    const { positions, triangles, bounds } = mesh;
    const [middle, point, triangle] = [
      bounds.getCenter(new Vector3()),
      new Vector3(),
      new Triangle(),
    ];
    anchor = bounds.max.clone();
    for (let i = 0; i < triangles.count; i += 3) {
      triangle.setFromAttributeAndIndices(
        positions,
        triangles.getX(i),
        triangles.getX(i + 1),
        triangles.getX(i + 2),
      );
      triangle.closestPointToPoint(middle, point);
      if (point.distanceToSquared(middle) < anchor.distanceToSquared(middle)) anchor.copy(point);
    }
    anchors.set(mesh, anchor);
  }
  return anchor.clone();
}
