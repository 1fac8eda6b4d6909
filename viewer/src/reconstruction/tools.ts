import type { Vec3 } from "../server/protocol.ts";

/** In the order in which a region map counts them. */
export const SURFACE_TYPES = ["plane", "cylinder", "cone", "sphere", "torus", "freeform"] as const;
export type SurfaceType = (typeof SURFACE_TYPES)[number];
export type FaceCounts = Partial<Record<SurfaceType, number>>;

export type Parameters = Partial<
  Record<"origin" | "normal" | "center" | "apex" | "axis", Vec3> &
    Record<"radius" | "halfAngle" | "majorRadius" | "minorRadius", number> & { concave: boolean }
>;

export interface Attributes {
  "reconstruct.decidedBy"?: string;
  "reconstruct.accepted"?: boolean;
  "reconstruct.forcedSurfaceType"?: SurfaceType;
  "reconstruct.surfaceType"?: SurfaceType;
  "reconstruct.parameters"?: Parameters;
  "reconstruct.residualRMS"?: number;
  "reconstruct.confidence"?: number;
}

export interface Cluster {
  clusterId: string;
  nodes: string[];
  confirmed: boolean;
  proposed?: boolean;
}

export interface GraphPage {
  sessionId: string;
  bodyChanged: boolean;
  annotatedNodes: { node: string; attributes: Attributes }[];
  instanceClusters: Cluster[];
  nextCursor?: string;
}

export interface SolidReport {
  bodyId: string;
  valid: boolean;
  faces: FaceCounts;
  facetedFaces: number;
  maxDeviation: number;
  volumeError: number;
  warnings: string[];
}

interface OnNode {
  sessionId: string;
  node: string;
}

export interface ReconstructionTools {
  reconstruct_get_graph: [
    { sessionId?: string; bodyId?: string; limit: number; cursor?: string },
    GraphPage,
  ];
  reconstruct_run_pass: [{ sessionId: string }, { unfitted: number; rmsResidual: number }];
  reconstruct_set_decision: [OnNode & { decidedBy: "human"; accepted: boolean }, object];
  reconstruct_force_fit: [OnNode & { surfaceType: string }, object];
  reconstruct_confirm_instances: [{ sessionId: string } & Omit<Cluster, "proposed">, object];
  reconstruct_build_solid: [{ sessionId: string }, SolidReport];
}
