package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.ServerProcess;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportUpdateTest {
  private final ServerProcess server = ServerProcess.shared();
  private final String scene = "update-" + UUID.randomUUID();

  private JsonNode call(String tool, Map<String, ?> arguments) {
    return server.call(scene, tool, arguments);
  }

  /** Each part is its name, its shape and its colour's red. */
  private String file(String name, String... parts) {
    String maker = "maker-" + UUID.randomUUID();
    server.call(
        maker,
        "execute_script",
        Map.of(
            "code",
            "["
                + String.join(",", parts)
                + "].forEach(([name, shape, red], i) => scene.add(shape, {id: 'p' + i, name, color: [red, 0, 0], group: 'arm'}))"));
    String url =
        server.call(maker, "export_scene", Map.of("outputPath", name)).path("url").asText();
    server.upload(scene, name, server.get(URI.create(url).getRawPath()).body());
    return name;
  }

  private JsonNode body(String id) {
    return call("get_scene", Map.of())
        .path("bodies")
        .valueStream()
        .filter(body -> body.path("id").asText().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private double[] corner(String id) {
    return Json.read(
        call("compute_metrics", Map.of("bodyId", id)).at("/boundingBox/max"), double[].class);
  }

  @Test
  void aRevisedFileChangesOnlyWhatUsersHaveNotSet() {
    call(
        "import_file",
        Map.of(
            "inputPath",
            file(
                "v1.step",
                "['base', box(9, 9, 1), 0.2]",
                "['lid', box(9, 9, 2), 0.2]",
                "['shim', box(1, 1, 1), 0.2]",
                "['label', box(2, 1, 1), 0.2]",
                "['foot', box(3, 1, 1), 0.2]")));
    call("rename_body", Map.of("bodyId", "base", "newBodyId", "floor"));
    call("set_appearance", Map.of("bodyId", "floor", "name", "Floor", "color", List.of(0, 1, 0)));
    call("set_appearance", Map.of("bodyId", "lid", "opacity", 0.5));
    call("transform_body", Map.of("bodyId", "lid", "translate", List.of(0, 0, 100)));
    call("remove_body", Map.of("bodyId", "label"));

    JsonNode result =
        call(
            "import_file",
            Map.of(
                "update",
                "arm",
                "inputPath",
                file(
                    "v2.step",
                    "['knob', sphere(1), 0.8]",
                    "['lid', box(20, 9, 2), 0.8]",
                    "['base', box(20, 9, 1), 0.8]",
                    "['label', box(2, 1, 1), 0.8]",
                    "['foot', box(3, 1, 1), 0.2]")));

    assertThat(result.path("added").findValuesAsText("bodyId")).containsExactly("knob");
    assertThat(result.path("changed"))
        .extracting(JsonNode::asText)
        .containsExactlyInAnyOrder("floor", "lid");
    assertThat(result.path("removed")).extracting(JsonNode::asText).containsExactly("shim");
    assertThat(call("get_scene", Map.of()).path("totalBodies").asInt()).isEqualTo(4);
    assertThat(body("floor").path("name").asText()).isEqualTo("Floor");
    assertThat(Json.read(body("floor").path("color"), double[].class)).containsExactly(0, 1, 0, 1);
    assertThat(Json.read(body("lid").path("color"), double[].class))
        .containsExactly(0.8, 0, 0, 0.5);
    assertThat(corner("floor")).containsExactly(20, 9, 1);
    assertThat(corner("lid")).containsExactly(20, 9, 102);
  }

  @Test
  void ofRepeatedPartsTheOneThatIsGoneIsRemoved() {
    String[] bolts =
        IntStream.range(0, 3)
            .mapToObj(i -> "['bolt', cylinder(1, 5).translate([" + 10 * i + ", 0, 0]), 1]")
            .toArray(String[]::new);
    call("import_file", Map.of("inputPath", file("v1.step", bolts)));
    JsonNode result =
        call(
            "import_file",
            Map.of("update", "arm", "inputPath", file("v2.step", bolts[1], bolts[2])));
    assertThat(result.path("removed")).extracting(JsonNode::asText).containsExactly("bolt");
    assertThat(result.path("changed")).isEmpty();
  }

  @Test
  void aMeshKeepsItsUnitAndIdUnderAnotherFileName() {
    call(
        "import_file",
        Map.of("unit", "cm", "inputPath", file("clip.stl", "['a', box(1, 1, 1), 1]")));
    call(
        "import_file",
        Map.of("update", "clip", "inputPath", file("clip_v2.stl", "['a', box(2, 1, 1), 1]")));
    assertThat(corner("clip")).containsExactly(20, 10, 10);
    assertThat(
            server
                .send(
                    scene, "ana", "import_file", Map.of("update", "clap", "inputPath", "clip.stl"))
                .body()
                .path("detail")
                .asText())
        .contains("The nearest: clip");
  }

  @Test
  void anAnimationGoesOutAndComesInAgainAndAnUpdateDoesNotDoubleIt() {
    call("import_file", Map.of("inputPath", file("v1.step", "['lid', box(1, 1, 1), 1]")));
    call(
        "define_animation",
        Map.of(
            "name",
            "lift",
            "tracks",
            List.of(
                Map.of(
                    "targets",
                    List.of("lid"),
                    "keyframes",
                    List.of(
                        Map.of("time", 0), Map.of("time", 2, "translate", List.of(0, 0, 9)))))));
    server.upload(
        scene,
        "copy.glb",
        server
            .get(
                URI.create(call("export_scene", Map.of("format", "glb")).path("url").asText())
                    .getRawPath())
            .body());
    String group = call("import_file", Map.of("inputPath", "copy.glb")).path("group").asText();
    call("import_file", Map.of("inputPath", "copy.glb", "update", group));
    assertThat(
            call("get_scene", Map.of("include", List.of("animations")))
                .path("animations")
                .findValuesAsText("name"))
        .containsExactly("lift", "lift (2)");
  }
}
