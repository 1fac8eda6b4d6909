import { Vector3 } from "three";
import { sideOf, THREE_QUARTER } from "../render/rig.ts";
import type { Desk } from "../scene/desk.ts";
import { runShortcut } from "../ui/shortcuts.ts";
import { SIDES } from "./view-cube.ts";

/** A pointer that has gone further than this many pixels was dragging. */
const CLICK_PIXELS = 5;
const TURN = Math.PI / 12;
/** Relative to the camera's distance. */
const PAN = 0.06;
const ZOOM = 1.25;

/** What the pointer and the keyboard do to the model. */
export function handle(desk: Desk): void {
  handlePointer(desk);
  handleCameraKeys(desk);
  const { state, display, stage } = desk;
  const from = (side: typeof THREE_QUARTER) => () =>
    stage.rig.flyTo({ ...stage.rig.destination, ...side });
  const sides = Object.values(SIDES).map(([outward], i) => [
    i + 1,
    from(sideOf(new Vector3(...outward))),
  ]);
  const keys = {
    ...Object.fromEntries(sides),
    0: from(THREE_QUARTER),
    f: () => display.fit(state.selected),
    h: () => desk.toggleHidden(state.selected),
    g: () => desk.toggleGhosted(state.selected),
    i: () => desk.actOn("visibility.isolate", state.selected),
    u: () => desk.act({ action: "visibility.restore" }),
    a: () => desk.showAll(),
    Escape: () => desk.select([]),
  };
  addEventListener("keydown", (event) => runShortcut(event, keys));
}

function handlePointer(desk: Desk): void {
  const { stage, state } = desk;
  const under = (event: MouseEvent) => state.bodiesWith([stage.pickAt(event)?.key ?? ""]);
  let pressed = { x: 0, y: 0 };
  stage.canvas.addEventListener("pointerdown", ({ x, y }) => {
    pressed = { x, y };
  });
  stage.canvas.addEventListener("click", (event) => {
    if (Math.hypot(event.x - pressed.x, event.y - pressed.y) > CLICK_PIXELS) return;
    const pick = stage.pickAt(event);
    desk.picked.emit(pick);
    desk.select(
      state.bodiesWith([pick?.key ?? ""]),
      event.shiftKey || event.ctrlKey || event.metaKey,
    );
  });
  stage.canvas.addEventListener("dblclick", (event) => desk.display.fit(under(event)));
}

function handleCameraKeys({ stage }: Desk): void {
  const { rig } = stage;
  const zoom = (factor: number) => () =>
    rig.jumpTo({ ...rig.destination, distance: rig.destination.distance * factor });
  stage.canvas.addEventListener("keydown", (event) => {
    const move = (right: number, up: number) => () => {
      const now = rig.destination;
      const shift = new Vector3(right, up, 0).applyQuaternion(rig.camera.quaternion);
      rig.jumpTo(
        event.shiftKey
          ? { ...now, target: now.target.addScaledVector(shift, PAN * now.distance) }
          : { ...now, azimuth: now.azimuth + right * TURN, elevation: now.elevation + up * TURN },
      );
    };
    runShortcut(event, {
      ArrowLeft: move(-1, 0),
      ArrowRight: move(1, 0),
      ArrowUp: move(0, 1),
      ArrowDown: move(0, -1),
      "+": zoom(1 / ZOOM),
      "=": zoom(1 / ZOOM),
      "-": zoom(ZOOM),
    });
  });
}
