import type { Desk } from "../scene/desk.ts";
import type { Body } from "../server/protocol.ts";
import { Signal } from "../ui/signal.ts";
import { colorRegions, type RegionMap, readRegions } from "./regions.ts";
import type { Attributes, Cluster, SolidReport } from "./tools.ts";

const PAGE = 10_000;

/** A page's copy of one reconstruction session, and the colours that it puts on its body. */
export class Session {
  readonly changed = new Signal();
  readonly body: Body;
  id: string | undefined;
  nodes = new Map<string, Attributes>();
  clusters: Cluster[] = [];
  map: RegionMap | undefined;
  /** Whether the body has other geometry by now than the session. */
  outdated = false;
  /** The region that is looked at. */
  region: number | undefined;
  solid: SolidReport | undefined;
  /** What is under way, in words. */
  working: string | undefined;
  failure: string | undefined;
  readonly #desk: Desk;
  #byDeviation = false;
  #marked = new Set<number>();
  #endColoring: (() => void) | undefined;
  #queue: Promise<void> = Promise.resolve();
  #closed = false;

  /** Without an id, it is the session that the body has, or a new one. */
  constructor(desk: Desk, body: Body, id?: string) {
    this.#desk = desk;
    this.body = body;
    this.id = id;
    this.#work("Finding the regions…", () => this.#readGraph(body.id));
  }

  close(): void {
    this.#closed = true;
    this.#recolor();
  }

  look(region: number | undefined, marked = region === undefined ? [] : [region]): void {
    this.region = region;
    this.#marked = new Set(marked);
    this.#recolor();
  }

  refresh(): void {
    this.#work("Reading the session…", () => this.#readGraph(this.map ? undefined : this.body.id));
  }

  colorByDeviation(wanted: boolean): void {
    this.#work(wanted ? "Measuring the deviation…" : "Reading the regions…", async () => {
      this.#byDeviation = wanted;
    });
  }

  decide(region: number, accepted: boolean): void {
    const decision = { node: nodeOf(region), decidedBy: "human", accepted } as const;
    this.#write("Recording…", (sessionId) =>
      this.#desk.api.call("reconstruct_set_decision", { sessionId, ...decision }),
    );
  }

  force(region: number, surfaceType: string): void {
    const override = { node: nodeOf(region), surfaceType };
    this.#write("Recording…", (sessionId) =>
      this.#desk.api.call("reconstruct_force_fit", { sessionId, ...override }),
    );
  }

  confirm({ clusterId, nodes }: Cluster, confirmed: boolean): void {
    const verdict = { clusterId, nodes, confirmed };
    this.#write("Recording…", (sessionId) =>
      this.#desk.api.call("reconstruct_confirm_instances", { sessionId, ...verdict }),
    );
  }

  runPass(): void {
    this.#write("Fitting…", (sessionId) =>
      this.#desk.api.call("reconstruct_run_pass", { sessionId }),
    );
  }

  build(): void {
    this.#write("Building the solid…", async (sessionId) => {
      this.solid = await this.#desk.api.call("reconstruct_build_solid", { sessionId });
      this.showOnly("solid");
    });
  }

  /** The two lie in the same place, so one is hidden. */
  showOnly(which: "mesh" | "solid"): void {
    const mesh = this.#desk.state.bodiesWith([this.body.key]).map(({ id }) => id);
    const solid = this.solid ? [this.solid.bodyId] : [];
    const [shown, hidden] = which === "mesh" ? [mesh, solid] : [solid, mesh];
    this.#desk.act(
      { action: "visibility.show", targets: shown },
      { action: "visibility.hide", targets: hidden },
    );
  }

  #write(doing: string, call: (sessionId: string) => Promise<unknown>): void {
    this.#work(doing, async () => {
      await call(this.id ?? "");
      await this.#readGraph();
    });
  }

  /** Steps run in the order in which they were asked for, and each ends with fresh colours. */
  #work(doing: string, step: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      this.working = doing;
      this.failure = undefined;
      this.changed.emit();
      try {
        await step();
        const bytes = await this.#desk.api.regions(this.id ?? "", this.#byDeviation);
        this.map = readRegions(bytes, this.#byDeviation);
      } catch (error) {
        this.#byDeviation = this.map?.deviations !== undefined;
        this.failure = error instanceof Error ? error.message : String(error);
      }
      this.working = undefined;
      this.#recolor();
    });
  }

  async #readGraph(bodyId?: string): Promise<void> {
    const read = (more: object) =>
      this.#desk.api.call("reconstruct_get_graph", { sessionId: this.id, limit: PAGE, ...more });
    let page = await read({ bodyId });
    const { annotatedNodes, instanceClusters } = page;
    this.id = page.sessionId;
    this.outdated = page.bodyChanged;
    while (page.nextCursor) {
      page = await read({ cursor: page.nextCursor });
      annotatedNodes.push(...page.annotatedNodes);
      instanceClusters.push(...page.instanceClusters);
    }
    this.clusters = instanceClusters;
    this.nodes = new Map(annotatedNodes.map(({ node, attributes }) => [node, attributes]));
  }

  #recolor(): void {
    const map = this.#closed || this.outdated ? undefined : this.map;
    this.#endColoring?.();
    this.#endColoring = map && colorRegions(this.#desk, this.body, map, this.#marked);
    this.changed.emit();
  }
}

export function nodeOf(region: number): string {
  return `face:${region}`;
}

export function regionsOf({ nodes }: Cluster): number[] {
  return nodes.flatMap((node) => node.match(/^face:(\d+)$/)?.[1] ?? []).map(Number);
}
