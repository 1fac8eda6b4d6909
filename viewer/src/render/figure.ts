import type { Box3, BufferAttribute, Matrix4, Vector3 } from "three";
import type { BodyKind, Rgba } from "../server/protocol.ts";

/** A shape's triangles and edges, in its own coordinates. All its bodies share one. */
export interface DisplayMesh {
  /** Tells meshes apart, including one shape's under different face colours. */
  id: string;
  positions: BufferAttribute;
  normals: BufferAttribute;
  triangles: BufferAttribute;
  /** The index of each triangle's face. */
  faces: Uint32Array;
  /** Two vertices for each segment. */
  edges: BufferAttribute;
  /** sRGB bytes for each vertex; an alpha of 0 leaves it the body's colour. */
  colors?: BufferAttribute;
  bounds: Box3;
  /** Added to every position, so that a shape far from zero keeps its precision. */
  origin: Vector3;
}

export interface Look {
  color: Rgba;
  roughness: number;
  metallic: number;
  /** Whether the mesh's own colours show. */
  faceColors: boolean;
  selected: boolean;
  ghosted: boolean;
}

/** A body as it is drawn. */
export interface Figure {
  key: string;
  mesh: DisplayMesh;
  kind: BodyKind;
  look: Look;
  pose: Matrix4;
}
