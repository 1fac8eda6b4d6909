import type { Activity } from "../server/protocol.ts";

/** What someone did, by tool or action. A percent sign stands for the parts. */
const DEEDS: Record<string, string> = {
  execute_script: "built % with a script",
  import_file: "imported %",
  upload_file: "uploaded a file",
  export_scene: "exported the model",
  set_appearance: "restyled %",
  transform_body: "moved %",
  rename_body: "changed the id of %",
  remove_body: "removed %",
  clear_scene: "cleared the scene",
  describe_parts: "described parts",
  define_animation: "defined an animation",
  attach_document: "attached a document",
  add_dimension: "added a dimension",
  show_bounding_box: "drew a bounding box",
  undo: "undid changes to %",
  restore_version: "restored an earlier version",
  fork_scene: "forked a scene",
  merge_scene: "merged changes to %",
  compare_versions: "compared two versions",
  reconstruct_get_graph: "read a reconstruction",
  reconstruct_run_pass: "ran a pass of fits",
  reconstruct_set_decision: "decided on a fit",
  reconstruct_force_fit: "forced a surface type",
  reconstruct_confirm_instances: "decided on a cluster",
  reconstruct_build_solid: "built a solid from a mesh",
  get_history: "read the history",
  get_scene: "read the scene",
  get_view: "read the view",
  compute_metrics: "measured",
  render_preview: "took a picture",
  ask_scene: "asked",
  search_scene: "searched for",
  publish_scene: "published a link",
  unpublish_scene: "withdrew a link",
  "visibility.hide": "hid %",
  "visibility.show": "showed %",
  "visibility.ghost": "ghosted %",
  "visibility.isolate": "isolated %",
  "visibility.restore": "ended an isolation",
  "selection.set": "selected %",
  "selection.add": "also selected %",
  "selection.clear": "cleared the selection",
  camera: "moved the camera",
  "animation.play": "played an animation",
  "animation.pause": "paused the animation",
  "animation.resume": "resumed the animation",
  "animation.stop": "stopped the animation",
  "color.set": "coloured %",
  "color.reset": "reset the colours",
  "callout.set": "called out %",
  "callout.clear": "cleared the callouts",
  "scene.reset": "reset the view",
  "scene.explode": "changed the explosion",
};

/** What a `set_appearance` did, if it set only this. */
const SETTING: Record<string, string> = {
  name: "renamed %",
  color: "recoloured %",
  opacity: "changed the opacity of %",
};

export function deed({
  tool,
  actions,
  properties,
  names,
  count,
}: Pick<Activity, "tool" | "actions" | "properties" | "names" | "count">): string {
  const others = count - names.length;
  const parts = names.join(", ") + (others > 0 ? ` and ${others.toLocaleString("en")} more` : "");
  const phrases = (actions.length > 0 ? actions : [tool]).map((name, i) => {
    const phrase =
      SETTING[properties.join()] ??
      DEEDS[name.startsWith("camera.") ? "camera" : name] ??
      `called ${name}`;
    return phrase.replace("%", () => (i === 0 && parts) || "parts");
  });
  return [...new Set(phrases)].join(", ");
}
