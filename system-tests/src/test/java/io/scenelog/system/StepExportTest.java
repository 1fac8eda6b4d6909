package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StepExportTest {
  private static final ServerProcess SERVER = ServerProcess.shared();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box(84, 50, 8).fillet(6, '|Z').chamfer(1, '>Z').rotate([1, 2, 3], 40)",
        "rect(94, 58).fillet(6).extrude(20).fillet(3, '<Z').shell(2, '>Z')"
      })
  void aSolidComesBackWhole(String shape) {
    String code = "scene.add(" + shape + ", {id: 'a'});";
    String copy = "copy-" + UUID.randomUUID();
    double volume =
        SERVER
            .call("step-export", "execute_script", Map.of("code", code))
            .at("/bodies/0/volume")
            .asDouble();
    byte[] step =
        SERVER
            .get(
                SERVER
                    .call("step-export", "export_scene", Map.of("format", "step"))
                    .get("url")
                    .asText())
            .body();
    SERVER.call(copy, "import_file", Map.of("inputPath", SERVER.upload(copy, "a.step", step)));
    JsonNode again = SERVER.call(copy, "compute_metrics", Map.of());
    assertThat(again.at("/topologyCounts/solid").asInt()).isEqualTo(1);
    assertThat(again.path("volume").asDouble()).isCloseTo(volume, within(1e-3));
  }
}
