import { BufferAttribute } from "three";
import type { Rgba } from "../server/protocol.ts";
import type { DisplayMesh } from "./figure.ts";

/**
 * A mesh whose triangles have colours of their own; one with none keeps the body's. A vertex
 * between two colours is doubled, so that they meet in a sharp line.
 */
export function painted(
  mesh: DisplayMesh,
  id: string,
  colorOf: (triangle: number) => Rgba | undefined,
): DisplayMesh {
  const triangles = Uint32Array.from(mesh.triangles.array);
  const origins = Array.from({ length: mesh.positions.count }, (_, vertex) => vertex);
  const colors = new Array<number | undefined>(origins.length);
  for (const [corner, vertex] of triangles.entries()) {
    const color = packed(colorOf(Math.floor(corner / 3)));
    colors[vertex] ??= color;
    if (colors[vertex] !== color) {
      triangles[corner] = origins.push(vertex) - 1;
      colors.push(color);
    }
  }
  const bytes = new Uint8Array(Uint32Array.from(colors, (color) => color ?? 0).buffer);
  return {
    ...mesh,
    id,
    positions: gathered(mesh.positions, origins),
    normals: gathered(mesh.normals, origins),
    triangles: new BufferAttribute(triangles, 1),
    colors: new BufferAttribute(bytes, 4, true),
  };
}

function packed(color: Rgba | undefined): number {
  if (!color) return 0;
  const byte = (share: number) => Math.round(255 * share);
  return byte(color[0]) | (byte(color[1]) << 8) | (byte(color[2]) << 16) | (255 << 24);
}

function gathered(source: BufferAttribute, origins: number[]): BufferAttribute {
  const copy = new BufferAttribute(new Float32Array(3 * origins.length), 3);
  for (const [vertex, origin] of origins.entries()) {
    copy.setXYZ(vertex, source.getX(origin), source.getY(origin), source.getZ(origin));
  }
  return copy;
}
