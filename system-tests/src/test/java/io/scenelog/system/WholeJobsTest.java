package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Jobs that an agent does from end to end, over MCP. The viewer's tests have those with people. */
class WholeJobsTest {
  private static final String MACHINE =
      """
      const holes = [[8, 10], [8, 30]].map((at) => cylinder(1.7, 6).translate(at));
      scene.add(box(80, 40, 6).cut(holes), {id: 'deck', name: 'Deck', group: 'machine'});
      scene.add(cylinder(15, 30).translate([45, 20, 6]), {id: 'motor', name: 'Motor', group: 'machine'});
      """;

  private static final String BRACKET =
      """
      const holes = scene.body('deck').faces((face) => face.concave);
      const foot = box(params.reach, 40, 3).cut(holes.map(({center: [x, y]}) => cylinder(1.7, 3).translate([x, y])));
      const bracket = foot.union(box(3, 40, 25)).fillet(1.5, (edge) => edge.concave);
      scene.add(bracket.translate([0, 0, scene.body('deck').bounds().max[2]]), {id: 'bracket'});
      """;

  /** A block with rounded top edges, and a counterbored and chamfered hole at some x. */
  private static final String BLOCK =
      """
      const hole = polygon([[0, 0], [2.5, 0], [2, 0.5], [2, 7], [3.5, 7], [3.5, 10], [0, 10]]).place('XZ').revolve('Z');
      const block = box(50, 24, 10).fillet(3, '|X and >Z').cut(hole.translate([params.x, 12]));
      scene.add(block, {id: params.id});
      """;

  private final ServerProcess server = ServerProcess.shared();

  @Test
  void aBracketIsFittedToAnImportedAssemblyCheckedAndExportedForPrinting() {
    try (var agent = Agent.overHttp(server, "bracket job")) {
      agent.call("execute_script", Map.of("code", MACHINE));
      reopen(agent, Map.of("outputPath", "machine.step"));
      Map<String, ?> walls = Map.of("concave", true, "radius", 1.7);
      assertThat(
              agent
                  .call("select_topology", Map.of("bodyId", "deck", "filter", walls))
                  .findValues("center"))
          .map(JsonNode::toString)
          .containsExactlyInAnyOrder("[8.0,10.0,3.0]", "[8.0,30.0,3.0]");

      agent.call(
          "execute_script",
          Map.of("code", BRACKET, "scriptId", "bracket", "params", Map.of("reach", 32)));
      JsonNode worst = tooClose(agent).path("pairs").get(0);
      assertThat(worst.path("b").asText()).isEqualTo("motor");
      assertThat(worst.path("overlapVolume").asDouble()).isPositive();

      agent.call("execute_script", Map.of("scriptId", "bracket", "params", Map.of("reach", 27)));
      JsonNode clear = tooClose(agent);
      assertThat(clear.path("pairs").findValuesAsText("b")).containsExactly("deck");
      assertThat(clear.path("overlapping").asInt()).isZero();
      assertThat(clear.path("unchecked")).isEmpty();

      double volume = metrics(agent, "bracket").path("volume").asDouble();
      String back = selection(agent, Map.of("bodyId", "bracket", "selector", "<X"));
      String printed =
          reopen(
              agent,
              Map.of("outputPath", "bracket.3mf", "bodyIds", List.of("bracket"), "layFlat", back));
      JsonNode print = metrics(agent, printed);
      assertThat(print.at("/boundingBox/min/2").asDouble()).isCloseTo(0, within(1e-4));
      assertThat(print.at("/boundingBox/max/2").asDouble()).isCloseTo(27, within(1e-4));
      assertThat(print.path("volume").asDouble()).isCloseTo(volume, within(volume / 500));
      assertThat(agent.call("validate_geometry", Map.of()).path("valid").asBoolean()).isTrue();
    }
  }

  @Test
  void anStlBecomesStepWithOneFitCorrectedAndAHoleMoved() {
    try (var agent = Agent.overHttp(server, "reconstruction job")) {
      agent.call("execute_script", Map.of("code", BLOCK, "params", Map.of("id", "a", "x", 12)));
      String mesh = reopen(agent, Map.of("outputPath", "block.stl"));
      Map<String, ?> session = Map.of("sessionId", mesh);
      agent.call("reconstruct_get_graph", Map.of("bodyId", mesh));
      JsonNode found = agent.call("reconstruct_run_pass", session).path("faces");
      assertThat(found).hasToString("{\"plane\":7,\"cylinder\":4,\"cone\":1}");

      JsonNode tight =
          agent.call("reconstruct_run_pass", Map.of("sessionId", mesh, "tolerance", 1e-9));
      assertThat(tight.path("unfittedNodes")).isNotEmpty();
      assertThat(tight.path("faces").has("torus")).isFalse();
      String file = agent.call("reconstruct_export_session", session).path("path").asText();
      agent.call("reconstruct_import_session", Map.of("path", file, "sessionId", "copy"));
      for (String each : List.of(mesh, "copy")) {
        assertThat(agent.call("reconstruct_run_pass", Map.of("sessionId", each)).path("faces"))
            .isEqualTo(found);
      }

      String chamfer =
          agent
              .call("reconstruct_get_graph", Map.of("sessionId", mesh, "surfaceType", "cone"))
              .at("/annotatedNodes/0/node")
              .asText();
      force(agent, mesh, chamfer, "cylinder");
      assertThat(warnings(agent, "reconstruct_build_solid", mesh)).contains(chamfer, "not fitted");
      assertThat(warnings(agent, "reconstruct_run_pass", mesh)).contains(chamfer, "misses");
      force(agent, mesh, chamfer, "plane");
      agent.call("reconstruct_run_pass", session);
      assertThat(warnings(agent, "reconstruct_build_solid", mesh)).contains(chamfer, "misses");
      force(agent, mesh, chamfer, "cone");
      assertThat(warnings(agent, "reconstruct_run_pass", mesh)).isEqualTo("[]");
      assertThat(warnings(agent, "reconstruct_build_solid", mesh)).isEqualTo("[]");

      String solid = mesh + "_solid";
      String bore = selection(agent, Map.of("bodyId", solid, "filter", Map.of("radius", 2)));
      String move =
          "scene.add(scene.body(params.id).moveFaces(params.bore, [20, 0, 0]), {id: params.id})";
      agent.call(
          "execute_script", Map.of("code", move, "params", Map.of("id", solid, "bore", bore)));
      JsonNode edited =
          metrics(agent, reopen(agent, Map.of("outputPath", "b.step", "bodyIds", List.of(solid))));

      agent.call("execute_script", Map.of("code", BLOCK, "params", Map.of("id", "b", "x", 32)));
      JsonNode meant = metrics(agent, "b");
      for (String figure : List.of("/volume", "/centerOfMass/0", "/topologyCounts/face")) {
        assertThat(edited.at(figure).asDouble())
            .as(figure)
            .isCloseTo(meant.at(figure).asDouble(), within(5e-3));
      }
    }
  }

  /** Replaces the scene by its own export, and gives the first body of that. */
  private static String reopen(Agent agent, Map<String, ?> export) {
    String path = agent.call("export_scene", export).path("outputPath").asText();
    agent.call("clear_scene", Map.of());
    return agent.call("import_file", Map.of("inputPath", path)).at("/added/0/bodyId").asText();
  }

  private static JsonNode tooClose(Agent agent) {
    return agent.call(
        "analyze_clearance", Map.of("bodyIds", List.of("bracket"), "minClearance", 2));
  }

  private static JsonNode metrics(Agent agent, String bodyId) {
    return agent.call("compute_metrics", Map.of("bodyId", bodyId));
  }

  private static String selection(Agent agent, Map<String, ?> query) {
    return agent.call("select_topology", query).at("/selections/0/selectionId").asText();
  }

  private static void force(Agent agent, String session, String node, String type) {
    agent.call(
        "reconstruct_force_fit", Map.of("sessionId", session, "node", node, "surfaceType", type));
  }

  private static String warnings(Agent agent, String tool, String session) {
    return agent.call(tool, Map.of("sessionId", session)).path("warnings").toString();
  }
}
