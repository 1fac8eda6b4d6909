import { followAdmission } from "../account/admission.ts";
import { dropZone } from "../files/importing.ts";
import { historyPanel } from "../history/panel.ts";
import { Past } from "../history/past.ts";
import { scrubber } from "../history/scrubber.ts";
import { ask } from "../overlays/ask.ts";
import { callouts } from "../overlays/callouts.ts";
import { drawings } from "../overlays/drawings.ts";
import { handle } from "../overlays/handling.ts";
import { status } from "../overlays/status.ts";
import { toolbar } from "../overlays/toolbar.ts";
import { viewCube } from "../overlays/view-cube.ts";
import { welcome } from "../overlays/welcome.ts";
import { activity } from "../panels/activity.ts";
import { details } from "../panels/details.ts";
import { Tree } from "../panels/tree.ts";
import { reconstructionPanel } from "../reconstruction/panel.ts";
import { Stage } from "../render/stage.ts";
import { Desk } from "../scene/desk.ts";
import type { Api } from "../server/api.ts";
import { Socket } from "../server/socket.ts";
import { dock, type Panel } from "../ui/dock.ts";
import { type Child, el, fill } from "../ui/dom.ts";
import { notices } from "../ui/notices.ts";
import { header } from "./header.ts";

/** Narrower than this, the docks fold into one under the model. The style sheet has it too. */
const NARROW = matchMedia("(width < 900px)");

/** The panels of each dock, in the order of their tabs. */
function panels(desk: Desk, past: Past): Record<"left" | "right" | "lower", Panel[]> {
  if (desk.api.published) return { left: [new Tree(desk)], right: [details(desk)], lower: [] };
  return {
    left: [new Tree(desk), historyPanel(desk, past)],
    right: [details(desk), reconstructionPanel(desk)],
    lower: [activity(desk)],
  };
}

/** What lies over the model, from the bottom up. */
function overlays(desk: Desk, socket: Socket, past: Past): Child[] {
  return [
    drawings(desk),
    callouts(desk),
    viewCube(desk),
    toolbar(desk),
    ask(desk),
    welcome(desk),
    !desk.api.published && scrubber(desk, past),
    status(desk, socket.line),
    !desk.api.published && dropZone(desk),
  ];
}

export function showScene(api: Api): void {
  // First, so that the server answers while the graphics start.
  const socket = new Socket(api.socketAddress);
  const desk = new Desk(api, new Stage());
  socket.updated.listen((update) => desk.state.apply(update));
  desk.display.receipts.listen((receipt) => socket.send(receipt));
  followAdmission(api, socket);
  handle(desk);
  const past = new Past(desk);

  const docks = el("div", { class: "docks" });
  const sides = Object.entries(panels(desk, past)).filter(([, held]) => held.length > 0);
  const arrange = () =>
    NARROW.matches
      ? fill(
          docks,
          dock(
            "bottom",
            sides.flatMap(([, held]) => held),
            true,
          ),
        )
      : fill(docks, ...sides.map(([side, held]) => dock(side, held, false)));
  NARROW.addEventListener("change", arrange);
  arrange();

  const stage = el(
    "main",
    { class: "stage" },
    desk.stage.canvas,
    ...overlays(desk, socket, past),
    notices,
  );
  fill(document.body, el("div", { class: "scene-page" }, header(desk), stage, docks));
}
