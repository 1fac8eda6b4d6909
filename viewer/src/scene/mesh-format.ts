import { Box3, BufferAttribute, Vector3 } from "three";
import type { DisplayMesh } from "../render/figure.ts";

const MAGIC = "SLD1";
const HEADER_BYTES = 48;

/** Reads a display mesh. Its arrays are views on the bytes, which go to the GPU as they are. */
export function readMesh(id: string, bytes: ArrayBuffer): DisplayMesh {
  if (new TextDecoder().decode(bytes.slice(0, MAGIC.length)) !== MAGIC) {
    throw new Error("The mesh is in a format that this page does not know. Reload the page.");
  }
  const [nodes = 0, triangles = 0, faceCount = 0, segments = 0] = new Uint32Array(bytes, 4, 4);
  let offset = HEADER_BYTES;
  const next = (Kind: typeof Float32Array | typeof Uint32Array, length: number) => {
    offset += 4 * length;
    return new Kind(bytes, offset - 4 * length, length);
  };
  const positions = new BufferAttribute(next(Float32Array, 3 * nodes), 3);
  return {
    id,
    positions,
    normals: new BufferAttribute(next(Float32Array, 3 * nodes), 3),
    triangles: new BufferAttribute(next(Uint32Array, 3 * triangles), 1),
    edges: new BufferAttribute(next(Uint32Array, 2 * segments), 1),
    faces: facesOf(triangles, next(Uint32Array, faceCount + 1)),
    bounds: new Box3().setFromBufferAttribute(positions),
    origin: new Vector3(...new Float64Array(bytes, 24, 3)),
  };
}

/** A mesh body lists no faces, as each triangle is one. */
function facesOf(triangles: number, starts: ArrayLike<number>): Uint32Array {
  const faces = new Uint32Array(triangles);
  if (starts.length === 1) return faces.map((_, triangle) => triangle);
  for (let face = 0; face + 1 < starts.length; face++) {
    faces.fill(face, starts[face], starts[face + 1]);
  }
  return faces;
}
