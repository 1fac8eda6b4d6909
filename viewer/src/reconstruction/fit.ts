import type { Vec3 } from "../server/protocol.ts";
import { facts, field, form, toggle } from "../ui/controls.ts";
import { type Child, el } from "../ui/dom.ts";
import { measure } from "../ui/words.ts";
import type { RegionMap } from "./regions.ts";
import { nodeOf, type Session } from "./session.ts";
import { type Attributes, SURFACE_TYPES, type SurfaceType } from "./tools.ts";

/** Below a ten-thousandth of a millimetre, a fit's figures are rounding noise. */
const DECIMALS = 4;

export function millimetres(length: number): string {
  return `${rounded(length)} mm`;
}

function rounded(value: number): string {
  return measure(Number(value.toFixed(DECIMALS)) + 0);
}

/** One region's fit, and what can be decided about it. */
export function fit(session: Session, { types }: RegionMap): Child[] {
  const { region } = session;
  const choose = () => session.look(chooser.value === "" ? undefined : Number(chooser.value));
  const chooser = el(
    "select",
    { "aria-label": "Region", on: { change: choose } },
    el("option", { value: "" }, "Click a region, or choose one"),
    ...types.map((type, value) =>
      el("option", { value, selected: value === region }, `${nodeOf(value)} · ${type}`),
    ),
  );
  if (region === undefined) return [chooser];
  const written = session.nodes.get(nodeOf(region)) ?? {};
  const accepted = written["reconstruct.accepted"];
  return [
    chooser,
    written["reconstruct.surfaceType"] ? figures(written) : el("p", {}, "A pass gives its fit."),
    el(
      "div",
      { class: "chips" },
      toggle("Accept", accepted === true, () => session.decide(region, true)),
      toggle("Reject", accepted === false, () => session.decide(region, false)),
    ),
    ...forcing(session, region, written, types[region]),
  ];
}

function figures(written: Attributes): HTMLElement {
  const fitted = written["reconstruct.parameters"] ?? {};
  const length = (value?: number) => (value === undefined ? undefined : millimetres(value));
  const vector = (value?: Vec3) => value?.map(rounded).join(", ");
  const confidence = written["reconstruct.confidence"];
  return facts(
    ["Fit", `${written["reconstruct.surfaceType"]}${fitted.concave ? ", hollow" : ""}`],
    ["Radius", length(fitted.radius ?? fitted.majorRadius)],
    ["Tube radius", length(fitted.minorRadius)],
    ["Half angle", fitted.halfAngle === undefined ? undefined : `${rounded(fitted.halfAngle)}°`],
    ["Normal", vector(fitted.normal)],
    ["Axis", vector(fitted.axis)],
    ["Through", vector(fitted.origin)],
    ["Centre", vector(fitted.center)],
    ["Apex", vector(fitted.apex)],
    ["RMS error", length(written["reconstruct.residualRMS"])],
    ["Confidence", confidence === undefined ? undefined : `${Math.round(100 * confidence)}%`],
  );
}

function forcing(session: Session, region: number, written: Attributes, now?: SurfaceType) {
  const forced = written["reconstruct.forcedSurfaceType"];
  const type = el(
    "select",
    { "aria-label": "Surface type" },
    ...SURFACE_TYPES.map((value) => el("option", { selected: value === (forced ?? now) }, value)),
  );
  const submit = el("button", { class: "button", "aria-label": "Force" }, "Force");
  const pending = forced !== undefined && forced !== written["reconstruct.surfaceType"];
  return [
    form("commands", () => session.force(region, type.value), field("Type", type), submit),
    pending && el("p", {}, `The next pass fits it as ${forced}.`),
  ];
}
