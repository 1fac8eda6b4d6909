package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SelectionTest {
  private static final String DRILLED = "box(10, 10, 10).cut(cylinder(2, 10).translate([5, 5]))";

  private final ServerProcess server = ServerProcess.shared();
  private final String scene = "selection-" + UUID.randomUUID();

  @Test
  void aFaceIsFollowedThroughARenameAMoveAndASplit() {
    add("box(10, 10, 10)");
    String top = id("face", ">Z");
    call("rename_body", Map.of("bodyId", "part", "newBodyId", "old"));
    call("transform_body", Map.of("bodyId", "old", "translate", List.of(100, 0, 0)));
    run("scene.add(scene.body('old').cut(box(2, 10, 2).translate([104, 0, 8])), {id: 'old'})");

    JsonNode halves = call("select_topology", Map.of("bodyId", "old", "selector", ">Z"));
    assertThat(remap(top).get("fate").asText()).isEqualTo("split");
    assertThat(remap(top).get("outputs"))
        .containsExactlyElementsOf(halves.findValues("selectionId"));
  }

  @Test
  void anIdStaysStaleThoughSomeoneHasSelectedAgainOrReusedTheName() {
    add(DRILLED);
    String top = id("face", ">Z");
    add("box(10, 10, 12)");
    id("face", ">Z");
    assertThat(refusal("scene.body('part').shell(1, '" + top + "')")).isEqualTo("conflict");

    call("remove_body", Map.of("bodyId", "part"));
    add(DRILLED);
    assertThat(refusal("scene.body('part').shell(1, '" + top + "')")).isEqualTo("conflict");
  }

  @Test
  void theKernelsHistoryKeepsWhatIsMovedOrScaledAndLosesWhatIsRemoved() {
    add(DRILLED);
    String hole = id("face", "%CYLINDER");
    String top = id("face", ">Z");
    add("scene.body('part').moveFaces('" + hole + "', [1, 0, 0]).moveFaces('>Z', [0, 0, 2])");
    call("transform_body", Map.of("bodyId", "part", "scale", 2));
    add("scene.body('part').fillet(1, '|Z')");

    assertThat(remap(hole).get("fate").asText()).isEqualTo("preserved");
    assertThat(remap(top).at("/outputs/0").asText()).isEqualTo(id("face", ">Z"));
    add("scene.body('part').removeFaces('" + remap(hole).at("/outputs/0").asText() + "')");
    assertThat(remap(hole).get("fate").asText()).isEqualTo("lost");
    assertThat(remap(top).get("fate").asText()).isEqualTo("preserved");
  }

  @Test
  void aPartBuiltAnewIsMatchedByItsGeometryAndAnUndoBringsItsFacesBack() {
    add(DRILLED);
    String top = id("face", ">Z");
    add("box(30, 10, 15).fillet(1, '|Z')");
    assertThat(remap(top).get("fate").asText()).isEqualTo("approximate");
    assertThat(remap(top).at("/outputs/0").asText()).isEqualTo(id("face", ">Z"));

    call("undo", Map.of());
    assertThat(remap(top).get("fate").asText()).isEqualTo("preserved");
    assertThat(remap(top).at("/outputs/0").asText()).isEqualTo(id("face", ">Z"));
  }

  @Test
  void filtersFindElementsInTheScenesCoordinates() {
    add(DRILLED + ".rotate('Y', 90).translate([0, 0, 50])");

    JsonNode hole = filtered("face", Map.of("radius", 2)).get(0);
    assertThat(hole.get("concave").asBoolean()).isTrue();
    assertThat(hole.at("/axis/origin/2").asDouble()).isCloseTo(45, within(1e-9));
    assertThat(filtered("face", Map.of("adjacentTo", hole.get("selectionId")))).hasSize(2);
    assertThat(filtered("face", Map.of("normalDirection", List.of(0, 0, 9), "minArea", 99)))
        .hasSize(1);
    assertThat(filtered("face", Map.of("near", List.of(1, 5, 46))).get(0)).isEqualTo(hole);
    assertThat(filtered("edge", Map.of("curveType", "circle"))).hasSize(2);
  }

  @Test
  void aScriptReadsBodiesByComputedIdsAndAtEarlierVersions() {
    run("for (let i = 0; i < 40; i++) scene.add(box(1, 1, 1 + i), {id: 'p' + i})");
    run("scene.remove('p0')");

    String code =
        """
        let sum = scene.body('p0', {atVersion: 1}).volume();
        for (let i = 39; i > 0; i--) sum += scene.body('p' + i).volume();
        console.log(Math.round(sum));
        """;
    assertThat(run(code).get("output").asText()).isEqualTo("820");
    assertThat(refusal("scene.body('p0')")).isEqualTo("not_found");
  }

  @Test
  void aMeshCanBeTransformedAndAddedButNotCut() {
    String tetrahedron = "v 0 0 0\nv 6 0 0\nv 0 6 0\nv 0 0 6\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
    server.upload(scene, "part.obj", tetrahedron.getBytes(StandardCharsets.UTF_8));
    String id = call("import_file", Map.of("inputPath", "part.obj")).at("/added/0/bodyId").asText();
    call(
        "transform_body",
        Map.of(
            "bodyId",
            id,
            "scale",
            2,
            "outputBodyId",
            "big",
            "rotate",
            Map.of("axis", List.of(0, 0, 1), "degrees", 30)));

    assertThat(add("scene.body('big').mirror('X')").at("/bodies/0/volume").asDouble())
        .isCloseTo(288, within(1e-6));
    assertThat(send("scene.body('big').cut(sphere(1))").get("detail").asText())
        .contains("reconstruct");
  }

  @Test
  void aKeptScriptAndTheReferenceCanBeRead() {
    String code = "scene.add(sphere(params.r), {id: 'ball'})";
    call("execute_script", Map.of("code", code, "scriptId", "ball", "params", Map.of("r", 2)));

    assertThat(call("get_script", Map.of("scriptId", "ball")).get("code").asText()).isEqualTo(code);
    assertThat(call("get_api_reference", Map.of("category", "sweeps")).get("reference").asText())
        .contains("extrude(height")
        .doesNotContain("declare function box");
  }

  private JsonNode call(String tool, Map<String, ?> arguments) {
    return server.call(scene, tool, arguments);
  }

  private JsonNode run(String code) {
    return call("execute_script", Map.of("code", code));
  }

  private JsonNode add(String shape) {
    return run("scene.add(" + shape + ", {id: 'part'})");
  }

  private JsonNode send(String code) {
    return server.send(scene, "tester", "execute_script", Map.of("code", code)).body();
  }

  private String refusal(String code) {
    return send(code).path("code").asText();
  }

  private String id(String kind, String selector) {
    return call("select_topology", Map.of("bodyId", "part", "kind", kind, "selector", selector))
        .at("/selections/0/selectionId")
        .asText();
  }

  private JsonNode filtered(String kind, Map<String, ?> filter) {
    return call("select_topology", Map.of("bodyId", "part", "kind", kind, "filter", filter))
        .get("selections");
  }

  private JsonNode remap(String id) {
    return call("remap_selection", Map.of("selectionIds", List.of(id))).at("/remapped/0");
  }
}
