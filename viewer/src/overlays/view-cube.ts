import { Vector3 } from "three";
import { sideOf } from "../render/rig.ts";
import type { Desk } from "../scene/desk.ts";
import type { Vec3 } from "../server/protocol.ts";
import { el } from "../ui/dom.ts";

const HALF_PIXELS = 27;
/** Below this cosine a face is too nearly edge-on to show. */
const EDGE_ON = 0.02;

/** Each face's outward direction, and what is up on its label. */
export const SIDES: Record<string, [Vec3, Vec3]> = {
  Front: [
    [0, -1, 0],
    [0, 0, 1],
  ],
  Back: [
    [0, 1, 0],
    [0, 0, 1],
  ],
  Left: [
    [-1, 0, 0],
    [0, 0, 1],
  ],
  Right: [
    [1, 0, 0],
    [0, 0, 1],
  ],
  Top: [
    [0, 0, 1],
    [0, 1, 0],
  ],
  Bottom: [
    [0, 0, -1],
    [0, -1, 0],
  ],
};

/** Shows which way the model lies. Its faces, edges and corners turn this page's camera. */
export function viewCube({ stage }: Desk): HTMLElement {
  const { rig } = stage;
  const faces = Object.entries(SIDES).map(([name, [outward, upward]]) => {
    const [normal, up] = [new Vector3(...outward), new Vector3(...upward)];
    const right = up.clone().cross(normal);
    const cells = Array.from({ length: 9 }, (_, cell) => {
      const direction = normal
        .clone()
        .addScaledVector(right, (cell % 3) - 1)
        .addScaledVector(up, 1 - Math.floor(cell / 3));
      const click = () => rig.flyTo({ ...rig.destination, ...sideOf(direction) });
      return cell === 4
        ? el("button", { type: "button", on: { click } }, name)
        : el("span", { on: { click } });
    });
    return { normal, up, right, element: el("div", {}, ...cells) };
  });

  stage.drawn.listen(() => {
    const seen = (axis: Vector3) => axis.clone().transformDirection(rig.camera.matrixWorldInverse);
    for (const face of faces) {
      const [normal, up, right] = [seen(face.normal), seen(face.up), seen(face.right)];
      const centre = [normal.x * HALF_PIXELS, -normal.y * HALF_PIXELS];
      face.element.hidden = normal.z < EDGE_ON;
      face.element.style.transform = `matrix(${[right.x, -right.y, -up.x, up.y, ...centre]})`;
      face.element.style.setProperty(
        "--shade",
        `${(9 * (1 - normal.y) + 3 * normal.x).toFixed()}%`,
      );
    }
  });
  const cube = el("div", { class: "cube", role: "group", "aria-label": "Viewpoints" });
  cube.append(...faces.map((face) => face.element));
  cube.style.setProperty("--half", `${HALF_PIXELS}px`);
  return cube;
}
