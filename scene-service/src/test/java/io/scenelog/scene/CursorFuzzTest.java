package io.scenelog.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.scene.GetScene;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Owner;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.testkit.TestJournal;
import io.scenelog.testkit.TestScene;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is passed as a cursor gives a page, or is refused as an argument. */
class CursorFuzzTest {
  private static TestJournal journal;
  private static TestScene scene;

  @BeforeAll
  static void start(@TempDir Path folder) {
    journal = PretendWorker.journal(folder);
    scene = journal.newScene();
    scene.call(PretendWorker.script("a:1 b:1"));
  }

  @AfterAll
  static void stop() {
    journal.close();
  }

  static Stream<String> cursor() {
    return Stream.of(
        scene.call(Json.read(Json.tree(Map.of("limit", 1)), GetScene.class)).nextCursor(),
        "1",
        "9".repeat(18));
  }

  @MethodSource
  @FuzzTest
  void cursor(@NotNull String cursor) {
    for (ToolSpec tool : Catalog.offered()) {
      ToolSchema schema = ToolSchema.of(tool);
      if (tool.tool().owner() == Owner.SCENE
          && schema.argumentsSchema().path("properties").has("cursor")) {
        Failure failure = failureOf(schema, cursor);
        assertThat(failure == null ? 200 : failure.code().httpStatus()).isLessThan(500);
      }
    }
  }

  /** A cursor may be refused with the other arguments, or by its service. */
  private static Failure failureOf(ToolSchema schema, String cursor) {
    try {
      return scene
          .send(schema.bind(schema.check(Json.tree(Map.of("cursor", cursor))).own()))
          .join()
          .failure();
    } catch (Refusal refusal) {
      return refusal.failure();
    }
  }
}
