/** What the server sends and takes, as docs/viewer.md describes it. */

import type { Conflict, HistoryTools } from "../history/tools.ts";
import type { ReconstructionTools } from "../reconstruction/tools.ts";

export type Vec3 = [number, number, number];
export type Rgba = [number, number, number, number];
export type BodyKind = "solid" | "surface" | "mesh";

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

export interface Appearance {
  color: Rgba;
  roughness: number;
  metallic: number;
  faceColors?: string;
}

export interface Body {
  key: string;
  id: string;
  name: string;
  group: string;
  geometry: {
    shape: { blob: string; kind: BodyKind };
    /** The three rows of a rigid motion's matrix. */
    placement: number[];
    bounds: Bounds;
  };
  appearance: Appearance;
  source: string;
  version: number;
}

export interface FaceColors {
  patches: { color: Rgba; faces: number[] }[];
}

export interface Keyframe {
  time: number;
  translate: Vec3;
  axis: Vec3;
  degrees: number;
  origin: Vec3;
}

export interface Motion {
  tracks: { bodies: string[]; keyframes: Keyframe[] }[];
}

export type Item =
  | { type: "PartNote"; body: string; aliases: string[]; description: string }
  | { type: "Group"; name: string; aliases: string[]; bodies: string[]; description: string }
  | { type: "Document"; title: string }
  | { type: "Animation"; name: string; duration: number; loop: boolean; motion: string };

export type ItemOf<Type extends Item["type"]> = Extract<Item, { type: Type }>;

/** A point that goes with its body, if it has one. */
export interface Pin {
  point: Vec3;
  body?: string;
}

/** A dimension or a bounding box. It shows while any of its bodies does, or always if it has none. */
export interface Drawing {
  id: string;
  stale: boolean;
  bodies: string[];
  strokes: { style: "dimension" | "leader" | "extension"; points: Pin[] }[];
  labels: { text: string; at: Pin }[];
}

export interface Camera {
  position: Vec3;
  target: Vec3;
  up: Vec3;
}

export interface Callout {
  bodies: string[];
  text: string;
  severity: "warning" | "info";
}

export interface Playback {
  name: string;
  state: "playing" | "paused" | "stopped";
  position: number;
  since: number;
}

/** Until an action has moved it there is no camera, and the page frames the whole scene. */
export interface Aim {
  camera?: Camera;
  orbiting: boolean;
}

/** The parts of a view. An update holds those that changed. */
export interface ViewParts {
  visibility?: { hiddenThrough?: string; exceptions: string[]; ghosted: string[] };
  selection?: string[];
  colors?: Record<string, Rgba>;
  callouts?: Callout[];
  aim?: Aim;
  animation?: { playback?: Playback };
  explode?: number;
}

export interface Activity {
  number: number;
  time: number;
  actor: string;
  tool: string;
  status: string;
  actions: string[];
  /** What a `set_appearance` set. */
  properties: string[];
  names: string[];
  count: number;
  note: string;
}

export interface Person {
  actor: string;
  view: string;
}

export interface Heading {
  title: string;
  actor: string;
  allowDownload: boolean;
  formats: string[];
}

/** A snapshot, which has a heading and replaces all that the page held, or a change. */
export interface Update {
  type: "snapshot" | "change";
  time: number;
  version: number;
  revision: number;
  heading?: Heading;
  description?: string;
  bodies?: Body[];
  removedBodies?: string[];
  items?: Record<string, Item>;
  removedItems?: string[];
  drawings?: Drawing[];
  view?: ViewParts;
  people?: Person[];
  activity?: Activity[];
}

export type Receipt =
  { type: "applied"; revision: number } | { type: "failed"; revision: number; reason: string };

export interface Step {
  action: string;
  targets?: string[];
  value?: string;
  params?: { factor?: number };
}

export interface Passage {
  source: string;
  page?: number;
  section?: string;
  text: string;
  bodyIds: string[];
}

export interface Reply {
  kind: "operations" | "answer" | "no_basis";
  detail?: string;
  passages?: Passage[];
  operations?: { action: string; targets: string[] }[];
}

export interface SceneSummary {
  scene: string;
  version: number;
  bodies: number;
  updatedAt: string;
}

/** The tools that the page calls, each as its arguments and its result. */
export interface Tools extends HistoryTools, ReconstructionTools {
  list_scenes: [{ cursor?: string }, { scenes: SceneSummary[]; nextCursor?: string }];
  run_actions: [{ actions: Step[]; view?: string }, object];
  ask_scene: [{ text: string; view?: string }, Reply];
  set_appearance: [{ bodyId: string; name?: string } & Restyle, object];
  remove_body: [{ bodyId: string }, object];
  import_file: [{ inputPath: string }, { count: number; version: number; warnings: string[] }];
  attach_document: [{ inputPath: string }, { warnings: string[] }];
  export_scene: [{ format: string; bodyIds?: string[] }, { url: string; warnings: string[] }];
  compute_metrics: [{ bodyIds: string[] }, { volume?: number; surfaceArea: number }];
  publish_scene: [
    { title: string; allowDownload: boolean; view?: string },
    { publicationId: string; url: string },
  ];
  get_scene: [
    { include: string[]; limit: number },
    { publications?: { publicationId: string; title: string; version: number }[] },
  ];
  unpublish_scene: [{ publicationId: string }, object];
}

export interface Restyle {
  color?: Vec3;
  opacity?: number;
  roughness?: number;
  metallic?: number;
}

export interface Problem {
  code: string;
  detail: string;
  unresolved?: string[];
  candidates?: string[];
  conflicts?: Conflict[];
}

/** Who a token says that the user is. No scenes means all of them. */
export interface Account {
  actor: string;
  role: "viewer" | "editor" | "admin";
  scenes: string[];
}
