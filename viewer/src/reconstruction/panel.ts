import type { Desk } from "../scene/desk.ts";
import type { Body } from "../server/protocol.ts";
import { button, chip, facts, iconButton, legendEntry, toggle } from "../ui/controls.ts";
import type { Panel } from "../ui/dock.ts";
import { type Child, el, fill, keepingFocus } from "../ui/dom.ts";
import { counted, measure } from "../ui/words.ts";
import { fit, millimetres } from "./fit.ts";
import { RAMP, type RegionMap, TYPE_COLORS } from "./regions.ts";
import { regionsOf, Session } from "./session.ts";
import { type Cluster, type SolidReport, SURFACE_TYPES } from "./tools.ts";

const WRITES_A_GRAPH = /^reconstruct_(?!get_graph|export_session|build_solid)/;

type Open = (body: Body | undefined, sessionId?: string) => void;

/** Turns a mesh body into a solid, step by step. */
export function reconstructionPanel(desk: Desk): Panel {
  const { state } = desk;
  const element = el("div", { class: "panel details reconstruction" });
  let session: Session | undefined;

  const paint = () =>
    keepingFocus(element, () => {
      const sections = session ? sessionSections(desk, session, open) : [invitation(desk, open)];
      element.ariaBusy = String(session?.working !== undefined);
      fill(element, ...sections.map((held) => held.length > 0 && el("section", {}, ...held)));
    });
  const open: Open = (body, sessionId) => {
    session?.close();
    session = body && new Session(desk, body, sessionId);
    session?.changed.listen(paint);
    paint();
  };

  state.changed.listen(({ activity = [], rearranged, bodies = [], view }) => {
    const key = session?.body.key;
    const theirs = activity.filter(({ actor }) => actor !== state.heading?.actor);
    const moved = rearranged && bodies.some((body) => body.key === key);
    if (key && !state.bodies.has(key)) open(undefined);
    else if (moved || theirs.some(({ tool }) => WRITES_A_GRAPH.test(tool))) session?.refresh();
    else if (session ? view?.visibility : view?.selection || rearranged) paint();
  });
  desk.picked.listen((pick) => {
    const region = pick && pick.key === session?.body.key && session.map?.regions[pick.triangle];
    session?.look(typeof region === "number" && region >= 0 ? region : undefined);
  });
  paint();
  return { title: "Reconstruct", element };
}

function invitation({ state }: Desk, open: Open): Child[] {
  const [body, another] = state.selected;
  const usable = body && !another && body.geometry.shape.kind === "mesh";
  return [
    el("h2", {}, usable ? body.name : "From a mesh to a solid"),
    el(
      "p",
      {},
      "Finds a mesh's planes, cylinders, cones, spheres and tori, and builds a CAD solid.",
    ),
    usable
      ? button("Open a session", () => open(body))
      : el("p", {}, "Select one mesh, such as an imported STL."),
  ];
}

function sessionSections(desk: Desk, session: Session, open: Open): Child[][] {
  const { map, working, failure, solid } = session;
  const body = desk.state.bodies.get(session.body.key) ?? session.body;
  const title = el(
    "header",
    {},
    el("h2", {}, body.name),
    iconButton("close", "Leave the session", () => open(undefined)),
  );
  const status = failure
    ? el("p", { role: "alert" }, failure)
    : el("p", { role: "status" }, working ?? (map && counted(map.types.length, "region")));
  if (session.outdated) {
    const afresh = button("Start afresh", () => open(body, `${body.id}-v${body.version}`));
    return [[title, el("p", {}, "This part has changed since its session was opened."), afresh]];
  }
  if (!map) return [[title, status]];
  const building = button("Build the solid", () => session.build());
  building.classList.add("primary");
  const passing = button("Run a pass", () => session.runPass());
  return [
    [title, status, el("div", { class: "commands" }, passing, building)],
    solid ? report(session, solid, desk.state.view.hides(body.key)) : [],
    coloring(session, map),
    fit(session, map),
    clusters(session, map),
  ];
}

function coloring(session: Session, { types, deviations }: RegionMap): Child[] {
  const choices = el(
    "div",
    { class: "chips", role: "group", "aria-label": "Colour by" },
    toggle("Surface type", !deviations, () => session.colorByDeviation(false)),
    toggle("Deviation", deviations !== undefined, () => session.colorByDeviation(true)),
  );
  const legend = el("div", { class: "legend", role: "group", "aria-label": "Legend" });
  if (deviations) {
    const ramp = el("span", { class: "ramp" });
    ramp.style.background = `linear-gradient(to right, ${RAMP.join()})`;
    legend.append("0", ramp, millimetres(deviations.worst));
  } else {
    for (const type of SURFACE_TYPES) {
      const count = types.filter((found) => found === type).length;
      if (count > 0) legend.append(legendEntry(TYPE_COLORS[type], `${type} ${count}`));
    }
  }
  return [choices, legend];
}

/** All of them, or just that of the region which is looked at. */
function clusters(session: Session, { types }: RegionMap): Child[] {
  const { region } = session;
  const line = (cluster: Cluster) => {
    const { clusterId, confirmed, proposed } = cluster;
    const members = regionsOf(cluster);
    const name = `${cluster.nodes.length} × ${types[members[0] ?? -1] ?? clusterId}`;
    const controls = [
      chip(name, () => session.look(members[0], members)),
      toggle("Confirm", confirmed, () => session.confirm(cluster, true)),
      toggle("Reject", !confirmed && !proposed, () => session.confirm(cluster, false)),
    ];
    for (const control of controls) control.ariaLabel = `${control.textContent} (${clusterId})`;
    return el("div", { class: "chips cluster" }, ...controls);
  };
  const listed = session.clusters.filter(
    (cluster) => region === undefined || regionsOf(cluster).includes(region),
  );
  return listed.length === 0 ? [] : [el("h3", {}, "Copies of one feature"), ...listed.map(line)];
}

function report(session: Session, solid: SolidReport, meshIsHidden: boolean): Child[] {
  const faces = SURFACE_TYPES.filter((type) => solid.faces[type]).map(
    (type) => `${solid.faces[type]} ${type}`,
  );
  const left = solid.facetedFaces > 0 ? counted(solid.facetedFaces, "region") : undefined;
  return [
    el("h3", {}, solid.valid ? "A valid solid" : "The solid is not valid"),
    facts(
      ["Id", solid.bodyId],
      ["Faces", faces.join(", ")],
      ["Still faceted", left],
      ["Deviation", `at most ${millimetres(solid.maxDeviation)}`],
      ["Volume", `${measure(Number((100 * solid.volumeError).toFixed(3)))}% off the mesh's`],
    ),
    ...solid.warnings.map((warning) => el("p", { role: "alert" }, warning)),
    el(
      "div",
      { class: "chips" },
      toggle("Show the solid", meshIsHidden, () => session.showOnly("solid")),
      toggle("Show the mesh", !meshIsHidden, () => session.showOnly("mesh")),
    ),
  ];
}
