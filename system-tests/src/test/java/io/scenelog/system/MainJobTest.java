package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An agent edits an assembly from end to end, through the official MCP client. */
class MainJobTest {
  private static final String ASSEMBLY =
      """
      scene.add(box(40, 30, 4), {id: "base", name: "Base plate", color: [0.2, 0.4, 0.6], group: "frame"});
      scene.add(box(4, 30, 20).translate([0, 0, 4]), {id: "wall", name: "Stütze", group: "frame"});
      const pin = cylinder(2, 10);
      for (const x of [15, 30]) scene.add(pin.translate([x, 15, 4]), {id: "pin" + x, name: "Pin " + x});
      """;

  private final ServerProcess server = ServerProcess.shared();

  @Test
  void overHttpWithFilesInTheWorkspace() {
    try (var agent = Agent.overHttp(server, "main job over http")) {
      editAnAssembly(agent, server.workspace());
    }
  }

  @Test
  void overStdioWithFilesThatOnlyTheUserCanReach(@TempDir Path folder) {
    try (var agent = Agent.overStdio(server.launcher(), "main job over stdio")) {
      editAnAssembly(agent, folder.resolve("Zoë's parts"));
    }
  }

  private static void editAnAssembly(Agent agent, Path folder) {
    String original = folder.resolve("arm 1.step").toString();
    agent.call("execute_script", Map.of("code", ASSEMBLY));
    assertThat(
            agent.call("export_scene", Map.of("outputPath", original)).path("outputPath").asText())
        .isEqualTo(original);
    agent.call("clear_scene", Map.of());

    Map<String, String> ids = new HashMap<>();
    for (JsonNode added : agent.call("import_file", Map.of("inputPath", original)).path("added")) {
      ids.put(added.path("name").asText(), added.path("bodyId").asText());
    }
    assertThat(ids).containsOnlyKeys("Base plate", "Stütze", "Pin 15", "Pin 30");

    agent.call("set_appearance", Map.of("bodyId", ids.get("Stütze"), "color", List.of(1, 0, 0)));
    agent.call("rename_body", Map.of("bodyId", ids.get("Base plate"), "newBodyId", "floor"));
    agent.call("remove_body", Map.of("bodyId", ids.get("Pin 30")));
    assertThat(agent.refusal("remove_body", Map.of("bodyId", ids.get("Pin 30"))))
        .isEqualTo("not_found");
    agent.call(
        "execute_script",
        Map.of(
            "code",
            """
        scene.add(box(40, 30, 4).cut(box(5, 5, 4).translate([30, 20, 0])), {id: "floor"});
        scene.add(box(2, 2, 2).translate([0, 0, 24]), {id: "cap", name: "Cap"});
        """));
    JsonNode changes = agent.call("compare_versions", Map.of("since", 1));
    assertThat(changes.path("added")).map(JsonNode::asText).containsExactly("cap");
    assertThat(changes.path("fileChanged")).map(JsonNode::asText).containsExactly("floor");

    String edited = folder.resolve("arm 2.step").toString();
    agent.call("export_scene", Map.of("outputPath", edited));
    agent.call("clear_scene", Map.of());
    agent.call("import_file", Map.of("inputPath", edited));
    Map<String, JsonNode> bodies = new HashMap<>();
    agent
        .call("get_scene", Map.of())
        .path("bodies")
        .forEach(body -> bodies.put(body.path("name").asText(), body));
    assertThat(bodies).containsOnlyKeys("Base plate", "Stütze", "Pin 15", "Cap");
    assertThat(bodies.get("Stütze").path("color"))
        .map(JsonNode::asDouble)
        .containsExactly(1.0, 0.0, 0.0, 1.0);
    double volume = 40 * 30 * 4 - 5 * 5 * 4 + 4 * 30 * 20 + Math.PI * 2 * 2 * 10 + 2 * 2 * 2;
    assertThat(agent.call("compute_metrics", Map.of()).path("volume").asDouble())
        .isCloseTo(volume, within(1e-3));
  }
}
