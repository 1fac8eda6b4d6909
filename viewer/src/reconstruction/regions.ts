import { MathUtils } from "three";
import type { DisplayMesh } from "../render/figure.ts";
import { painted } from "../render/painting.ts";
import type { Desk } from "../scene/desk.ts";
import type { Body, Rgba } from "../server/protocol.ts";
import { rgbOf } from "../ui/words.ts";
import { SURFACE_TYPES, type SurfaceType } from "./tools.ts";

/** The colours of `render_preview`, so that people and agents see the same. */
export const TYPE_COLORS: Record<SurfaceType, string> = {
  plane: "#8fb8e8",
  cylinder: "#5fc783",
  cone: "#f2cf4e",
  sphere: "#b584e6",
  torus: "#f2944a",
  freeform: "#e85c70",
};
export const RAMP = ["#2b56c9", "#29a9d6", "#4fc27a", "#f3d43e", "#f28a2b", "#d32c2c"];
const MARKED: Rgba = [0.93, 0.2, 0.8, 1];
/** Regions take these in turn, so that two of one type can be told apart where they meet. */
const SHADES = [1, 0.88, 0.94, 0.82];
const HEADER_BYTES = 8;

export interface RegionMap {
  /** Of each triangle; -1 if it has none. */
  regions: Int32Array;
  /** Of each region. */
  types: SurfaceType[];
  /** Of each triangle, in millimetres, if they were asked for. */
  deviations?: { each: Float32Array; worst: number };
}

export function readRegions(bytes: ArrayBuffer, measured: boolean): RegionMap {
  const [triangles = 0, count = 0] = new Uint32Array(bytes, 0, 2);
  const each = new Float32Array(bytes, HEADER_BYTES + 4 * triangles, triangles);
  const types = new Uint8Array(bytes, HEADER_BYTES + 8 * triangles, count);
  return {
    regions: new Int32Array(bytes, HEADER_BYTES, triangles),
    types: Array.from(types, (type) => SURFACE_TYPES[type] ?? "freeform"),
    deviations: measured ? { each, worst: each.reduce((a, b) => Math.max(a, b), 0) } : undefined,
  };
}

let paintings = 0;

/** Colours a body by its regions, and gives the function that ends it. */
export function colorRegions(
  { display }: Desk,
  body: Body,
  map: RegionMap,
  marked: Set<number>,
): () => void {
  const colorOf = map.deviations ? byDeviation(map.deviations) : byType(map);
  const withMarks = (triangle: number) =>
    marked.has(map.regions[triangle] ?? -1) ? MARKED : colorOf(triangle);
  const matt = { faceColors: true, selected: false, roughness: 0.7, metallic: 0 };
  let mesh: DisplayMesh | undefined;
  return display.disguise([body.key], (figure) => {
    // In an earlier version the body may have another shape.
    if (figure.look.ghosted || !figure.mesh.id.startsWith(body.geometry.shape.blob)) return figure;
    mesh ??= painted(figure.mesh, `regions ${++paintings}`, withMarks);
    return { ...figure, mesh, look: { ...figure.look, ...matt } };
  });
}

function byType({ regions, types }: RegionMap): (triangle: number) => Rgba | undefined {
  const colors = types.map((type, region): Rgba => {
    const [red, green, blue] = rgbOf(TYPE_COLORS[type]);
    const shade = SHADES[region % SHADES.length] ?? 1;
    return [shade * red, shade * green, shade * blue, 1];
  });
  return (triangle) => colors[regions[triangle] ?? -1];
}

function byDeviation({ each, worst }: NonNullable<RegionMap["deviations"]>) {
  const stops = RAMP.map(rgbOf);
  return (triangle: number): Rgba => {
    const place = worst === 0 ? 0 : ((each[triangle] ?? 0) / worst) * (stops.length - 1);
    const [below, above] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
    const mixed = (i: number) => MathUtils.lerp(below?.[i] ?? 0, above?.[i] ?? 0, place % 1);
    return [mixed(0), mixed(1), mixed(2), 1];
  };
}
