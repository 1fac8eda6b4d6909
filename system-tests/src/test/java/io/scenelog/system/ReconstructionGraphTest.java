package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Sha256;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReconstructionGraphTest {
  private static final ServerProcess SERVER = ServerProcess.shared();
  private static final String PLATE =
      "let p = box(60, 20, 5); for (const x of [10, 30, 50]) p = p.cut(cylinder(3, 5).translate([x, 10, 0])); scene.add(p, {id: 's'});";

  private final String scene = "graph-" + UUID.randomUUID();

  @Test
  void aMeshComesBackAsItsSolidWhereTheMeshLies() {
    openMesh("{translate: [0, 0, 100]}");
    assertThat(call("run_pass", "{}").get("faces").toString())
        .isEqualTo("{\"plane\":6,\"cylinder\":3}");
    JsonNode hole = attributes().get(holes().getFirst()).get("reconstruct.parameters");
    assertThat(hole.get("radius").asDouble()).isCloseTo(3, within(1e-4));
    assertThat(call("build_solid", "{outputBodyId: 'solid'}").get("valid").asBoolean()).isTrue();
    JsonNode metrics = SERVER.call(scene, "compute_metrics", Map.of("bodyId", "solid"));
    assertThat(metrics.get("volume").asDouble()).isCloseTo(6000 - 135 * Math.PI, within(0.01));
    assertThat(metrics.at("/boundingBox/min/2").asDouble()).isCloseTo(100, within(1e-3));
    call("build_solid", "{outputBodyId: 'solid'}");
    assertThat(refusal("build_solid", "{outputBodyId: 's'}")).isEqualTo("conflict");
  }

  @Test
  void aPassHonoursOverridesAndDecisionsAndDoesNotProposeWhatWasRejected() {
    openMesh("{}");
    call("run_pass", "{}");
    List<String> holes = holes();
    call(
        "confirm_instances",
        "{clusterId: 'no', confirmed: false, nodes: %s}".formatted(Json.text(holes)));
    call(
        "set_decision", "{node: '%s', decidedBy: 'human', accepted: true}".formatted(holes.get(1)));
    call("set_decision", "{node: '%s', accepted: false}".formatted(holes.get(2)));
    call("force_fit", "{node: '%s', surfaceType: 'sphere'}".formatted(holes.get(0)));
    Map<String, JsonNode> before = attributes();
    assertThat(before.get(holes.get(0)).get("reconstruct.surfaceType").asText())
        .isEqualTo("cylinder");

    call("run_pass", "{tolerance: 0.01}");
    Map<String, JsonNode> after = attributes();
    assertThat(holes.stream().map(hole -> after.get(hole).get("reconstruct.surfaceType").asText()))
        .containsExactly("sphere", "cylinder", "freeform");
    assertThat(after.get(holes.get(1))).isEqualTo(before.get(holes.get(1)));
    assertThat(holes)
        .allSatisfy(
            hole ->
                assertThat(after.get(hole).get("reconstruct.instanceCluster").asText())
                    .isEqualTo("no"));
    assertThat(call("build_solid", "{}").get("valid").asBoolean()).isTrue();
  }

  @Test
  void aSolidsNodesAreItsOwnAndItsGraphSaysWhenItHasChanged() {
    SERVER.call(scene, "execute_script", Map.of("code", PLATE));
    assertThat(call("get_graph", "{bodyId: 's'}").at("/topologyCounts/face").asInt()).isEqualTo(9);
    call("run_pass", "{}");
    JsonNode cylinders =
        SERVER.call(
            scene,
            "select_topology",
            json("{bodyId: 's', kind: 'face', filter: {surfaceType: 'cylinder'}}"));
    assertThat(holes())
        .isEqualTo(
            cylinders.findValuesAsText("index").stream().map(index -> "face:" + index).toList());
    JsonNode first = call("get_graph", "{limit: 4}");
    assertThat(
            call("get_graph", "{cursor: '%s'}".formatted(first.get("nextCursor").asText()))
                .get("annotatedNodes"))
        .hasSize(5);
    var clusters = new ArrayList<JsonNode>();
    for (int face = 0; face < 9; face++) {
      call("get_graph", "{limit: 1, cursor: 'face:%d'}".formatted(face))
          .get("instanceClusters")
          .forEach(clusters::add);
    }
    assertThat(clusters)
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(call("get_graph", "{}").get("instanceClusters"));

    SERVER.call(scene, "rename_body", Map.of("bodyId", "s", "newBodyId", "t"));
    assertThat(
            SERVER
                .call(scene, "reconstruct_get_graph", Map.of("bodyId", "t"))
                .get("sessionId")
                .asText())
        .isEqualTo("s");
    assertThat(call("get_graph", "{}").get("bodyChanged").asBoolean()).isFalse();
    SERVER.call(scene, "execute_script", Map.of("code", "scene.add(sphere(1), {id: 't'});"));
    assertThat(call("get_graph", "{}").get("bodyChanged").asBoolean()).isTrue();
    assertThat(refusal("set_decision", "{node: 'face:9', accepted: true}")).isEqualTo("not_found");
  }

  @Test
  void aFileRoundTripsByteForByteWithAttributesOfOthersAndWithoutItsGeometry() throws IOException {
    openMesh("{}");
    call("run_pass", "{}");
    String exported = Files.readString(Path.of(call("export_session", "{}").get("path").asText()));
    String foreign =
        exported
            .replaceFirst(
                "\"reconstruct.confidence\"",
                "\"acme.note\" : \"Víko\",\n      \"reconstruct.confidence\"")
            .replaceFirst("\"sha256\" : \"\\w+\"", "\"sha256\" : \"" + "0".repeat(64) + "\"");
    assertThat(load(foreign).body().get("sessionId").asText()).isEqualTo("s");
    assertThat(Path.of(call("export_session", "{}").get("path").asText())).hasContent(foreign);
    assertThat(send("run_pass", "{}").body().get("detail").asText())
        .contains("not in this scene", "Import");

    load("\uFEFF" + exported.replace("\n", "\r\n"));
    assertThat(call("build_solid", "{}").get("valid").asBoolean()).isTrue();
    assertThat(load(exported.substring(0, 300)).body().get("code").asText())
        .isEqualTo("unreadable_file");
    assertThat(load(exported.replace("\"cylinder\"", "\"pipe\"")).body().get("detail").asText())
        .contains("reconstruct.surfaceType", "pipe");
  }

  @Test
  void aSessionsFileGivesNoWayToAnotherScenesGeometry() throws IOException {
    openMesh("{}");
    byte[] file = Files.readAllBytes(Path.of(call("export_session", "{}").get("path").asText()));
    String other = "other-" + scene;
    SERVER.call(
        other,
        "reconstruct_import_session",
        Map.of("path", SERVER.upload(other, "s.session.json", file)));
    assertThat(
            SERVER.send(other, "ana", "reconstruct_build_solid", Map.of("sessionId", "s")).status())
        .isEqualTo(404);
  }

  @Test
  void aPreviewShowsASessionsFacesAndItsDeviation() throws IOException {
    openMesh("{}");
    var pictures = new HashSet<String>();
    for (String colorBy : List.of("body", "surface_type", "deviation")) {
      JsonNode preview =
          SERVER.call(
              scene,
              "render_preview",
              Map.of("bodyIds", List.of("scan"), "colorBy", colorBy, "width", 320));
      pictures.add(Sha256.hex(Files.readAllBytes(Path.of(preview.get("path").asText()))));
    }
    assertThat(pictures).hasSize(3);
    assertThat(
            SERVER
                .send(
                    scene,
                    "ana",
                    "render_preview",
                    Map.of("bodyIds", List.of("s"), "colorBy", "deviation"))
                .status())
        .isEqualTo(400);
  }

  @Test
  void theCommandTurnsAnStlIntoStepWithoutAServer(@TempDir Path home) throws IOException {
    SERVER.call(scene, "execute_script", Map.of("code", PLATE));
    Files.copy(
        Path.of(
            SERVER
                .call(scene, "export_scene", Map.of("outputPath", "p.stl"))
                .get("outputPath")
                .asText()),
        home.resolve("my plate.STL"));
    Launcher.Ran ran = new Launcher(home).run("reconstruct", "my plate.STL", "-o", "plate.step");
    assertThat(ran.out())
        .as(ran.err())
        .contains("a valid solid", "6 plane, 3 cylinder", "Deviation");
    assertThat(home.resolve("plate.step")).content().contains("CYLINDRICAL_SURFACE");
    assertThat(home.resolve("plate.deviation.png")).isNotEmptyFile();
  }

  private void openMesh(String move) {
    SERVER.call(scene, "execute_script", Map.of("code", PLATE));
    String stl =
        SERVER
            .call(scene, "export_scene", Map.of("outputPath", "scan.stl"))
            .get("outputPath")
            .asText();
    SERVER.call(scene, "import_file", Map.of("inputPath", stl));
    SERVER.call(
        scene, "transform_body", json("{bodyId: 'scan', translate: [0, 0, 0]}").setAll(json(move)));
    call("get_graph", "{bodyId: 'scan'}");
  }

  private ServerProcess.Response load(String content) {
    return SERVER.send(
        scene,
        "ana",
        "reconstruct_import_session",
        Map.of("path", SERVER.upload(scene, "s.session.json", content.getBytes(UTF_8))));
  }

  private List<String> holes() {
    return attributes().entrySet().stream()
        .filter(node -> node.getValue().get("reconstruct.surfaceType").asText().equals("cylinder"))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Map<String, JsonNode> attributes() {
    var nodes = new LinkedHashMap<String, JsonNode>();
    call("get_graph", "{}")
        .get("annotatedNodes")
        .forEach(node -> nodes.put(node.get("node").asText(), node.get("attributes")));
    return nodes;
  }

  private JsonNode call(String tool, String arguments) {
    return SERVER.call(scene, "reconstruct_" + tool, json(arguments).put("sessionId", "s"));
  }

  private ServerProcess.Response send(String tool, String arguments) {
    return SERVER.send(scene, "ana", "reconstruct_" + tool, json(arguments).put("sessionId", "s"));
  }

  private String refusal(String tool, String arguments) {
    return send(tool, arguments).body().path("code").asText();
  }

  private static ObjectNode json(String lenient) {
    try {
      return Json.MAPPER
          .readerFor(ObjectNode.class)
          .withFeatures(
              JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .readValue(lenient);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
