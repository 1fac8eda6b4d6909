import type { Pick } from "../render/picking.ts";
import type { Stage } from "../render/stage.ts";
import type { Api } from "../server/api.ts";
import type { Body, Step } from "../server/protocol.ts";
import { report } from "../ui/notices.ts";
import { Signal } from "../ui/signal.ts";
import { Assets } from "./assets.ts";
import { Display } from "./display.ts";
import { SceneState } from "./state.ts";

/** All that a panel or an overlay works with. */
export class Desk {
  readonly state = new SceneState();
  /** Tells what a click on the canvas has hit. */
  readonly picked = new Signal<Pick | undefined>();
  readonly api: Api;
  readonly stage: Stage;
  readonly display: Display;
  #lastAct: Promise<unknown> = Promise.resolve();

  constructor(api: Api, stage: Stage) {
    this.api = api;
    this.stage = stage;
    this.display = new Display(this.state, stage, new Assets(api));
  }

  /** Runs actions as an agent would, after those before. The page changes when the server says so. */
  act(...actions: Step[]): Promise<unknown> {
    const run = () => this.api.call("run_actions", { actions, ...this.api.view });
    this.#lastAct = this.#lastAct.then(run).catch(report);
    return this.#lastAct;
  }

  actOn(action: string, bodies: Body[]): void {
    if (bodies.length > 0) this.act({ action, targets: bodies.map((body) => body.id) });
  }

  /** Selects just those bodies or, when adding, turns their selection round. */
  select(bodies: Body[], adding = false): void {
    const { selection } = this.state.view;
    const keys = new Set(bodies.map((body) => body.key));
    const toggled = keys.isSubsetOf(selection) ? selection.difference(keys) : selection.union(keys);
    const chosen = this.state.bodiesWith(adding ? toggled : keys);
    if (chosen.length > 0) this.actOn("selection.set", chosen);
    else if (selection.size > 0) this.act({ action: "selection.clear" });
  }

  toggleHidden(bodies: Body[]): void {
    const hidden = bodies.every((body) => this.state.view.hides(body.key));
    this.actOn(hidden ? "visibility.show" : "visibility.hide", bodies);
  }

  toggleGhosted(bodies: Body[]): void {
    const ghosted = bodies.every((body) => this.state.view.ghosted.has(body.key));
    this.actOn(ghosted ? "visibility.show" : "visibility.ghost", bodies);
  }

  showAll(): void {
    this.act({ action: "visibility.show", targets: ["everything"] });
  }
}
