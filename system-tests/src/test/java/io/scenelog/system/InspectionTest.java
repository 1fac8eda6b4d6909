package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema;
import io.scenelog.testkit.ServerProcess;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class InspectionTest {
  private static final String PARTS =
      """
      scene.add(box(40, 30, 10).cut(cylinder(3, 10).translate([10, 15, 0])).cut(cylinder(2, 10).translate([30, 15, 0])), {id: "plate"});
      scene.add(polygon([[0, 0], [10, 0], [0, 10]]).extrude(5).translate([0, 0, 14]), {id: "wedge"});
      """;

  private final ServerProcess server = ServerProcess.shared();
  private final String scene;

  InspectionTest() {
    scene = "inspection " + UUID.randomUUID();
    call("execute_script", Map.of("code", PARTS));
  }

  @Test
  void anAgentGetsThePictureItself() throws IOException {
    try (var agent = Agent.overHttp(server, scene)) {
      var arguments =
          Map.<String, Object>of(
              "scene",
              scene,
              "viewpoints",
              List.of("top", "front", "right", "iso"),
              "colorBy",
              "surfaceType");
      var image =
          (McpSchema.ImageContent)
              agent
                  .client()
                  .callTool(
                      McpSchema.CallToolRequest.builder("render_preview")
                          .arguments(arguments)
                          .build())
                  .content()
                  .getLast();
      assertThat(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image.data()))))
          .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
          .containsExactly(1024, 768);
    }
  }

  @Test
  void aPreviewShowsItsOwnViewAndAnEarlierVersion() throws IOException {
    byte[] first = preview(Map.of());
    call(
        "run_actions",
        Map.of(
            "view",
            "mine",
            "actions",
            List.of(Map.of("action", "visibility.hide", "targets", List.of("wedge")))));
    assertThat(preview(Map.of())).isEqualTo(first);
    assertThat(preview(Map.of("view", "mine")))
        .isNotEqualTo(first)
        .isEqualTo(preview(Map.of("bodyIds", List.of("plate"))));
    call("show_bounding_box", Map.of("bodyId", "plate"));
    assertThat(preview(Map.of())).isNotEqualTo(first);
    assertThat(preview(Map.of("atVersion", 1))).isEqualTo(first);
  }

  @Test
  void dimensionsMeasureWhatADraughtsmanWould() {
    List<String> holes = select("plate", "face", "%CYLINDER");
    assertThat(dimension("linear", holes)).isCloseTo(20, within(1e-9));
    assertThat(holes.stream().map(hole -> dimension("radial", List.of(hole))))
        .map(Math::round)
        .containsExactlyInAnyOrder(3L, 2L);
    assertThat(dimension("linear", select("plate", "face", "|Z"))).isCloseTo(10, within(1e-9));
    assertThat(dimension("linear", select("plate", "edge", "|X and >Z and >Y")))
        .isCloseTo(40, within(1e-9));
    assertThat(dimension("linear", List.of("plate", "wedge"))).isCloseTo(4, within(1e-9));
    assertThat(dimension("angular", select("wedge", "face", "#Z and not <X")))
        .isCloseTo(45, within(1e-6));
    assertThat(dimension("angular", select("wedge", "edge", ">Z and not <X")))
        .isCloseTo(45, within(1e-6));
    assertThat(dimension("angular", List.of(List.of(1, 0, 0), List.of(0, 0, 0), List.of(-1, 1, 0))))
        .isCloseTo(135, within(1e-9));
    assertThat(
            server
                .send(
                    scene,
                    "ana",
                    "add_dimension",
                    Map.of("kind", "radial", "anchors", List.of("plate")))
                .body()
                .path("detail")
                .asText())
        .contains("circular edge");
  }

  @Test
  void aDimensionFollowsItsBodiesAndNeverShowsAWrongValue() {
    dimension(
        "linear",
        List.of(
            select("plate", "face", ">Z").getFirst(), select("wedge", "face", "<Z").getFirst()));
    dimension("linear", List.of("plate", "wedge"));
    call("rename_body", Map.of("bodyId", "wedge", "newBodyId", "ramp"));
    assertThat(values()).containsExactly("4.0", "4.0");
    call("transform_body", Map.of("bodyId", "ramp", "translate", List.of(70, 0, 2)));
    assertThat(values()).containsExactly("6.0", "stale");
    call("execute_script", Map.of("code", "scene.add(box(40, 30, 11), {id: 'plate'})"));
    assertThat(values()).containsExactly("stale", "stale");
    call("undo", Map.of());
    assertThat(values()).containsExactly("6.0", "stale");
  }

  @Test
  void aSmallSceneGivesEveryDistanceAndALargeOneWhatTouches() {
    assertThat(call("analyze_clearance", Map.of()).at("/pairs/0/distance").asDouble())
        .isCloseTo(4, within(1e-9));
    call(
        "execute_script",
        Map.of(
            "code",
            "for (let i = 0; i < 30; i++) scene.add(box(1, 1, 1).translate([39 + 2 * i, 0, 0]), {id: 'b' + i})"));
    JsonNode large = call("analyze_clearance", Map.of());
    assertThat(large.path("pairs").findValuesAsText("b")).containsExactly("b0");
    assertThat(large.path("summary").asText()).startsWith("Only pairs that touch or overlap");
    assertThat(call("validate_geometry", Map.of()).path("valid").asBoolean()).isTrue();
  }

  private List<String> values() {
    return call("get_scene", Map.of("include", List.of("annotations")))
        .path("annotations")
        .valueStream()
        .map(one -> one.path("stale").asBoolean() ? "stale" : one.path("value").asText())
        .toList();
  }

  private double dimension(String kind, List<?> anchors) {
    return call("add_dimension", Map.of("kind", kind, "anchors", anchors)).path("value").asDouble();
  }

  private List<String> select(String body, String kind, String selector) {
    return call("select_topology", Map.of("bodyId", body, "kind", kind, "selector", selector))
        .findValuesAsText("selectionId");
  }

  private byte[] preview(Map<String, ?> arguments) throws IOException {
    return Files.readAllBytes(Path.of(call("render_preview", arguments).path("path").asText()));
  }

  private JsonNode call(String tool, Map<String, ?> arguments) {
    return server.call(scene, tool, arguments);
  }
}
