import { Matrix4, type Plane, type Ray, Vector3 } from "three";
import type { Figure } from "./figure.ts";

/** What lies under the pointer. */
export interface Pick {
  key: string;
  triangle: number;
  face: number;
  point: Vector3;
}

interface Candidate {
  figure: Figure;
  /** The ray in the shape's own coordinates. Poses are rigid, so distances carry over. */
  ray: Ray;
  entry: number;
}

/** The nearest triangle along a ray. A ghost is picked only if nothing solid is behind it. */
export function pick(figures: Iterable<Figure>, ray: Ray, section?: Plane): Pick | undefined {
  const candidates = crossed(figures, ray);
  const among = (ghosted: boolean) => candidates.filter((c) => c.figure.look.ghosted === ghosted);
  return nearest(among(false), ray, section) ?? nearest(among(true), ray, section);
}

function crossed(figures: Iterable<Figure>, ray: Ray): Candidate[] {
  const found: Candidate[] = [];
  const toShape = new Matrix4();
  const point = new Vector3();
  for (const figure of figures) {
    const local = ray.clone().applyMatrix4(toShape.copy(figure.pose).invert());
    const { bounds } = figure.mesh;
    if (local.intersectBox(bounds, point)) {
      const entry = bounds.containsPoint(local.origin) ? 0 : point.distanceTo(local.origin);
      found.push({ figure, ray: local, entry });
    }
  }
  return found.sort((a, b) => a.entry - b.entry);
}

function nearest(candidates: Candidate[], worldRay: Ray, section?: Plane): Pick | undefined {
  const [a, b, c, hit] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  let best: Pick | undefined;
  let bestDistance = Number.POSITIVE_INFINITY;
  for (const { figure, ray, entry } of candidates) {
    if (entry > bestDistance) break;
    const { positions, triangles, faces } = figure.mesh;
    for (let triangle = 0; triangle < triangles.count / 3; triangle++) {
      a.fromBufferAttribute(positions, triangles.getX(3 * triangle));
      b.fromBufferAttribute(positions, triangles.getX(3 * triangle + 1));
      c.fromBufferAttribute(positions, triangles.getX(3 * triangle + 2));
      if (!ray.intersectTriangle(a, b, c, false, hit)) continue;
      const distance = hit.distanceTo(ray.origin);
      const point = worldRay.at(distance, new Vector3());
      if (distance < bestDistance && !(section && section.distanceToPoint(point) > 0)) {
        bestDistance = distance;
        best = { key: figure.key, triangle, face: faces[triangle] ?? 0, point };
      }
    }
  }
  return best;
}
