package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * What a release stored must open whole in every later one. The files under {@code format-1} never
 * change.
 */
class StoredFormatsTest {
  private static final ServerProcess SERVER = ServerProcess.shared();
  private static final Path STORED = Path.of("src/test/resources/format-1").toAbsolutePath();

  @BeforeAll
  static void restore() {
    assertThat(SERVER.launcher().run("restore", STORED.resolve("archive.zip").toString()).out())
        .startsWith("Restored");
  }

  @Test
  void itsBodiesVersionsAndGeometryAreThere() {
    JsonNode scene = call("get_scene", Map.of("atVersion", 9));
    assertThat(scene.get("bodies").findValuesAsText("name")).containsExactly("Víko", "pin", "scan");
    assertThat(scene.at("/bodies/1/color").toString()).isEqualTo("[1.0,0.0,0.0,1.0]");
    assertThat(call("get_scene", Map.of("atVersion", 8)).get("totalBodies").asInt()).isEqualTo(2);
    assertThat(call("compute_metrics", Map.of("bodyId", "block")).get("volume").asDouble())
        .isCloseTo(1000 - 40 * Math.PI, within(1e-6));
    assertThat(call("get_script", Map.of("scriptId", "s")).toString()).contains("params.w");
  }

  @Test
  void itsHistoryAndAllThatWasAuthoredAreThere() {
    assertThat(call("get_history", Map.of("tool", "set_appearance")).findValuesAsText("status"))
        .containsExactly("invalid_argument", "ok");
    assertThat(
            call(
                    "get_scene",
                    Map.of(
                        "include", List.of("descriptions", "groups", "animations", "annotations")))
                .toString())
        .contains("dowel", "hardware", "Lift");
    assertThat(call("search_scene", Map.of("query", "How often is the dowel greased?")).toString())
        .contains("200 hours");
    assertThat(SERVER.launcher().run("verify", "--scene", "kept").out()).startsWith("All is whole");
  }

  @Test
  void itsSessionAndASessionsFileStillBuildTheSolid() throws IOException {
    String file =
        SERVER.upload(
            "kept", "again.session.json", Files.readAllBytes(STORED.resolve("scan.session.json")));
    assertThat(call("reconstruct_import_session", Map.of("path", file)).get("annotatedNodes"))
        .isEqualTo(
            call("reconstruct_get_graph", Map.of("sessionId", "scan")).get("annotatedNodes"));
    assertThat(
            call("reconstruct_build_solid", Map.of("sessionId", "again")).get("faces").toString())
        .contains("\"plane\":6", "\"cylinder\":1");
  }

  private static JsonNode call(String tool, Map<String, ?> arguments) {
    return SERVER.call("kept", tool, arguments);
  }
}
