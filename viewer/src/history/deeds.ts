import { deed } from "../panels/phrases.ts";
import type { SceneState } from "../scene/state.ts";
import type { RecordedCall } from "./tools.ts";

const NAMED = 2;
const PROPERTIES = ["name", "color", "opacity", "roughness", "metallic"];

/** Says what recorded calls did. A part goes by the name that it has now, or by its id once it is gone. */
export function deedsIn(state: SceneState): (call: RecordedCall) => string {
  const names = new Map(state.bodies.values().map(({ id, name }) => [id, name]));
  return ({ tool, arguments: given }) => {
    const ids = [given?.bodyId, given?.bodyIds, given?.inputPath]
      .flat()
      .filter((id) => typeof id === "string");
    const properties = PROPERTIES.filter(
      (each) => tool === "set_appearance" && given?.[each] !== undefined,
    );
    if (properties.join() === "name") return `renamed ${ids[0]} to ${given?.name}`;
    const named = ids.slice(0, NAMED).map((id) => names.get(id) ?? id);
    return deed({ tool, actions: [], properties, names: named, count: ids.length });
  };
}
