package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StepExportTest {
  private static final ServerProcess SERVER = ServerProcess.shared();

  @Test
  void chamferedRoundCornersComeBackAsTheSameSolid() {
    String code =
        "scene.add(box(84, 50, 8).fillet(6, '|Z').chamfer(1, '>Z').rotate([1, 2, 3], 40), {id: 'a'});";
    double volume =
        SERVER
            .call("chamfered", "execute_script", Map.of("code", code))
            .at("/bodies/0/volume")
            .asDouble();
    byte[] step =
        SERVER
            .get(
                SERVER
                    .call("chamfered", "export_scene", Map.of("format", "step"))
                    .get("url")
                    .asText())
            .body();
    SERVER.call(
        "chamfered-again",
        "import_file",
        Map.of("inputPath", SERVER.upload("chamfered-again", "a.step", step)));
    JsonNode again = SERVER.call("chamfered-again", "compute_metrics", Map.of());
    assertThat(again.at("/topologyCounts/face").asInt()).isEqualTo(18);
    assertThat(again.path("volume").asDouble()).isCloseTo(volume, within(1e-3));
  }
}
