package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import io.scenelog.testkit.ServerProcess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A scene so large that its indexes and jobs are made aside, and its lists come in pages. */
class LargeSceneTest {
  private static final int BODIES = 2_100;

  @BeforeAll
  static void build() {
    call(
        "execute_script",
        Map.of(
            "params",
            Map.of("count", BODIES),
            "code",
            """
        const cube = box(1, 1, 1);
        for (let i = 0; i < params.count; i++)
          scene.add(cube, {id: 'b' + i, name: 'Bracket ' + i, group: `hall ${i % 2}/rack ${i % 7}`});
        """));
  }

  @Test
  void pagesOfAGroupJoinUp() {
    var ids = new ArrayList<String>();
    var query = new HashMap<String, Object>(Map.of("group", "hall 1"));
    for (JsonNode page = call("get_scene", query); ; page = call("get_scene", query)) {
      assertThat(page.get("totalBodies").asInt()).isEqualTo(BODIES / 2);
      ids.addAll(page.findValuesAsText("id"));
      if (!page.has("nextCursor")) {
        break;
      }
      query.put("cursor", page.get("nextCursor"));
    }
    assertThat(ids).hasSize(BODIES / 2).doesNotHaveDuplicates().contains("b1").doesNotContain("b2");
  }

  @Test
  void actionsAndSearchesKnowAPartByItsNewName() {
    assertThat(
            call("ask_scene", Map.of("text", "hide bracket 7"))
                .at("/operations/0/targets/0")
                .asText())
        .isEqualTo("b7");
    assertThat(found("flywheel")).isEmpty();

    call("set_appearance", Map.of("bodyId", "b8", "name", "Flywheel"));
    assertThat(found("flywheel")).isEqualTo("b8");
    call("rename_body", Map.of("bodyId", "b8", "newBodyId", "wheel"));

    assertThat(found("flywheel")).isEqualTo("wheel");
    assertThat(
            call("ask_scene", Map.of("text", "hide the flywheel"))
                .at("/operations/0/targets/0")
                .asText())
        .isEqualTo("wheel");
  }

  @Test
  void allOfItIsMeasured() {
    assertThat(Math.round(call("compute_metrics", Map.of()).get("volume").asDouble()))
        .isEqualTo(BODIES);
  }

  private static String found(String query) {
    return call("search_scene", Map.of("query", query)).at("/passages/0/bodyIds/0").asText();
  }

  @CanIgnoreReturnValue
  private static JsonNode call(String tool, Object arguments) {
    return ServerProcess.shared().call("large-scene", tool, arguments);
  }
}
