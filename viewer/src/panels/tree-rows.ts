import type { Assembly } from "../scene/assembly.ts";
import type { SceneState } from "../scene/state.ts";
import type { Body } from "../server/protocol.ts";

/** Groups start open, level by level, while the tree has no more rows than this. */
const ROWS_AT_FIRST = 60;

/** One line of the tree: a part, a sub-assembly, or a group that an author has named. */
export interface Row {
  id: string;
  kind: "part" | "assembly" | "named";
  name: string;
  depth: number;
  keys: string[];
  open?: boolean;
}

/** The rows that are unfolded or, in a search, those that match and the groups above them. */
export function rowsOf(
  root: Assembly,
  state: SceneState,
  folds: Map<string, boolean>,
  search: string,
): Row[] {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const matches = (...names: string[]) => {
    const text = words.length > 0 ? plain(names.join(" ")) : "";
    return words.every((word) => text.includes(word));
  };
  const aliases = (body: Body) => state.item("PartNote", body.key)?.aliases ?? [];
  const levels = levelsAtFirst(root);
  const rows: Row[] = [];

  const list = (node: Assembly, depth: number, wholly: boolean) => {
    for (const group of node.groups.values()) {
      const { path: id, name, keys } = group;
      const found = wholly || matches(name);
      const open = found ? (folds.get(id) ?? depth < levels) : true;
      const length = rows.push({ id, kind: "assembly", name, depth, keys, open });
      if (open) list(group, depth + 1, found);
      if (!found && rows.length === length) rows.pop();
    }
    for (const body of node.own) {
      if (wholly || matches(body.name, body.id, ...aliases(body))) {
        rows.push({ id: body.key, kind: "part", name: body.name, depth, keys: [body.key] });
      }
    }
  };
  list(root, 0, words.length === 0);

  for (const { name, aliases, bodies } of state.items("Group")) {
    const keys = bodies.filter((key) => state.bodies.has(key));
    if (keys.length > 0 && matches(name, ...aliases)) {
      rows.push({ id: `named ${name}`, kind: "named", name, depth: 0, keys });
    }
  }
  return rows;
}

/** The sub-assemblies that hold a body, from the top. */
export function pathsTo(root: Assembly, names: string[]): string[] {
  let node: Assembly | undefined = root;
  return names.flatMap((name) => {
    node = node?.groups.get(name);
    return node ? [node.path] : [];
  });
}

function levelsAtFirst(root: Assembly): number {
  let rows = root.groups.size + root.own.length;
  let level = [...root.groups.values()];
  let levels = 0;
  while (level.length > 0) {
    rows += level.reduce((sum, node) => sum + node.groups.size + node.own.length, 0);
    // A group that stands alone at the top would hide everything.
    if (rows > ROWS_AT_FIRST && (levels > 0 || level.length > 1)) break;
    level = level.flatMap((node) => [...node.groups.values()]);
    levels++;
  }
  return levels;
}

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
