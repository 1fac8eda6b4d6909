package io.scenelog.bench.tool;

import static io.scenelog.bench.tool.Trial.with;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * How one tool is timed.
 *
 * @param arguments prepares a call, which is not timed, and gives its arguments
 */
record Case(String tool, Kind kind, Function<Trial, Map<String, Object>> arguments) {
  /** What a call's cost may depend on. */
  enum Kind {
    /** It touches one thing, or reads one page, however large the scene. */
    POINT,
    /** It reads or writes all of its input. */
    BULK,
    /** It needs a worker. */
    JOB
  }

  /** Those that leave the output folders much to write come last, so as to slow no others. */
  static final List<Case> ALL =
      List.of(
          point("set_appearance", t -> with("bodyId", t.body(), "opacity", t.share())),
          point("get_scene", _ -> with("group", "plant", "limit", 50)),
          point("list_scenes", _ -> with()),
          point("get_history", _ -> with("limit", 20, "tool", "set_appearance")),
          point("get_script", _ -> with("scriptId", "plant")),
          point("get_api_reference", _ -> with()),
          point("rename_body", t -> t.undone("bodyId", t.body(), "newBodyId", t.name())),
          point("remove_body", t -> t.undone("bodyId", t.body())),
          point("show_bounding_box", t -> t.undone("bodyId", t.body())),
          point(
              "describe_parts",
              t ->
                  t.undone(
                      "parts", List.of(with("bodyId", t.body(), "aliases", List.of(t.name()))))),
          point(
              "remove_item",
              t ->
                  with(
                      "kind",
                      "annotation",
                      "id",
                      t.call("show_bounding_box", "bodyId", t.body()).path("id"))),
          point("undo", t -> with("actor", "local", "sinceVersion", t.edit())),
          point(
              "run_actions",
              t ->
                  with(
                      "actions",
                      List.of(
                          with(
                              "action",
                              "camera.focus",
                              "targets",
                              List.of("the bracket " + t.any()))))),
          point(
              "ask_scene",
              t ->
                  with(
                      "text",
                      "Could you select bracket " + t.any() + " and look at it from below?")),
          point("get_view", _ -> with()),
          point(
              "search_scene",
              t -> with("query", "How often should I grease bracket " + t.edit() % 100 + "?")),
          point(
              "unpublish_scene",
              t -> with("publicationId", t.call("publish_scene").path("publicationId"))),
          point(
              "reconstruct_set_decision",
              t ->
                  with(
                      "sessionId",
                      t.standingSession(),
                      "node",
                      "face:0",
                      "accepted",
                      t.share() < 0.5)),
          point(
              "reconstruct_force_fit",
              t ->
                  with(
                      "sessionId",
                      t.standingSession(),
                      "node",
                      "face:1",
                      "surfaceType",
                      t.share() < 0.5 ? "plane" : "cone")),
          point(
              "reconstruct_confirm_instances",
              t ->
                  with(
                      "sessionId",
                      t.standingSession(),
                      "clusterId",
                      t.name(),
                      "nodes",
                      List.of("face:2", "face:3"))),
          bulk("reconstruct_export_session", t -> with("sessionId", t.standingSession())),
          bulk(
              "reconstruct_import_session",
              t ->
                  with(
                      "path",
                      t.call("reconstruct_export_session", "sessionId", t.standingSession())
                          .path("path"),
                      "sessionId",
                      t.name())),
          bulk("compare_versions", t -> with("fromVersion", t.edit())),
          bulk("restore_version", t -> with("version", t.edit())),
          bulk("merge_scene", Case::merging),
          bulk("publish_scene", t -> with("title", "After version " + t.edit())),
          bulk(
              "define_animation",
              t ->
                  t.undone(
                      "name",
                      t.name(),
                      "tracks",
                      List.of(
                          with(
                              "targets",
                              List.of("plant"),
                              "keyframes",
                              List.of(
                                  with("time", 1 + t.share(), "translate", List.of(0, 0, 9))))))),
          job("attach_document", t -> with("text", t.alone().manual())),
          job("execute_script", t -> with(t.alone().drilling(1))),
          job("transform_body", t -> with("bodyId", t.drill(1), "scale", 1.5)),
          job("select_topology", t -> with("bodyId", t.drill(1), "selector", "%CYLINDER")),
          job("remap_selection", Case::remapping),
          job("measure_distance", t -> with("from", t.drill(3), "to", "p2")),
          job("measure_deviation", t -> with("fromBodyId", t.drill(2), "toBodyId", "p1")),
          job("add_dimension", t -> with("kind", "linear", "anchors", List.of(t.drill(3), "p2"))),
          job("compute_metrics", Trial::stack),
          job("validate_geometry", Trial::stack),
          job("analyze_clearance", t -> t.stack("minClearance", 1)),
          job("render_preview", Trial::stack),
          job("export_scene", t -> t.stack("format", "step")),
          job("import_file", Case::importing),
          job("reconstruct_get_graph", t -> with("bodyId", t.mesh())),
          job("reconstruct_run_pass", t -> with("sessionId", t.session())),
          job("reconstruct_build_solid", t -> with("sessionId", t.fittedSession())),
          bulk("clear_scene", Trial::undone),
          bulk("fork_scene", t -> with("newScene", t.name())));

  /** The least that a worker can be asked: where a cube lies after a turn. */
  static final Case LEAST_JOB =
      job(
          "transform_body",
          t ->
              t.undone(
                  "bodyId", "b0", "rotate", with("axis", List.of(0, 0, 1), "degrees", t.share())));

  private static Map<String, Object> merging(Trial trial) {
    trial.callIn(
        trial.branch(), "set_appearance", "bodyId", trial.body(), "metallic", trial.share());
    return with("fromScene", trial.branch());
  }

  private static Map<String, Object> remapping(Trial trial) {
    List<JsonNode> faces =
        trial.call("select_topology", "bodyId", trial.drill(1)).findValues("selectionId");
    trial.lengthen();
    return with("selectionIds", faces);
  }

  private static Map<String, Object> importing(Trial trial) {
    Map<String, Object> arguments = trial.stack();
    arguments.put("inputPath", trial.export("step"));
    return arguments;
  }

  private static Case point(String tool, Function<Trial, Map<String, Object>> arguments) {
    return new Case(tool, Kind.POINT, arguments);
  }

  private static Case bulk(String tool, Function<Trial, Map<String, Object>> arguments) {
    return new Case(tool, Kind.BULK, arguments);
  }

  private static Case job(String tool, Function<Trial, Map<String, Object>> arguments) {
    return new Case(tool, Kind.JOB, arguments);
  }
}
