import { Box3, Vector3 } from "three";
import type { Body, Bounds } from "../server/protocol.ts";

/** How far a sub-assembly's own parts spread, relative to how far it moves itself. */
const INNER_SPREAD = 0.5;

/** A node of the assembly tree. */
export interface Assembly {
  name: string;
  /** Unique in the tree. */
  path: string;
  groups: Map<string, Assembly>;
  own: Body[];
  /** Of every body in it or below it. */
  keys: string[];
  bounds: Box3;
}

export function boxOf({ min, max }: Bounds): Box3 {
  return new Box3(new Vector3(...min), new Vector3(...max));
}

/** The names in a group's path, where a backslash keeps a slash or a backslash in a name. */
export function namesIn(group: string): string[] {
  return (group.match(/(?:\\.|[^/\\])+/gs) ?? []).map((name) => name.replace(/\\(.)/gs, "$1"));
}

export function assemble(bodies: Iterable<Body>): Assembly {
  const root = emptyAssembly("", "");
  for (const body of bodies) {
    const box = boxOf(body.geometry.bounds);
    let node = root;
    const include = () => {
      node.keys.push(body.key);
      node.bounds.union(box);
    };
    include();
    for (const name of namesIn(body.group)) {
      const child = node.groups.get(name) ?? emptyAssembly(name, node.path + JSON.stringify(name));
      node.groups.set(name, child);
      node = child;
      include();
    }
    node.own.push(body);
  }
  return root;
}

/** How far each body moves at an explosion of 1. The server aims its cameras by the same rule. */
export function explosion(root: Assembly): Map<string, Vector3> {
  const offsets = new Map<string, Vector3>();
  const visit = (node: Assembly, offset: Vector3, spread: number) => {
    const centre = node.bounds.getCenter(new Vector3());
    const pushed = (box: Box3) =>
      box.getCenter(new Vector3()).sub(centre).multiplyScalar(spread).add(offset);
    const inner = node.groups.size + node.own.length > 1 ? spread * INNER_SPREAD : spread;
    for (const body of node.own) offsets.set(body.key, pushed(boxOf(body.geometry.bounds)));
    for (const group of node.groups.values()) visit(group, pushed(group.bounds), inner);
  };
  visit(root, new Vector3(), 1);
  return offsets;
}

function emptyAssembly(name: string, path: string): Assembly {
  return { name, path, groups: new Map(), own: [], keys: [], bounds: new Box3() };
}
