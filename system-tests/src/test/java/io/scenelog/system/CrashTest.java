package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ScratchFolders;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What was answered survives kill -9, from the journal and the blobs alone. */
class CrashTest {
  private static final int WRITERS = 8;
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /**
   * A rename that was sent. Doing one twice, or losing one, would break its writer's chain of ids.
   */
  private record Rename(String bodyId, String newBodyId, String requestId) {}

  @Test
  void everyAnsweredCallIsThereOnceAfterAKillWithEveryProjectionDeleted() throws Exception {
    try (ServerProcess server = ServerProcess.start();
        ExecutorService writers = Executors.newFixedThreadPool(WRITERS)) {
      server.call(
          "s",
          "execute_script",
          Map.of(
              "code",
              "for (let w = 0; w < %d; w++) scene.add(box(1, 2, w + 1), {id: `w${w}-0`});"
                  .formatted(WRITERS)));
      var answered = new ConcurrentHashMap<Rename, JsonNode>();
      List<Future<Rename>> inFlight =
          IntStream.range(0, WRITERS)
              .mapToObj(writer -> writers.submit(() -> renameUntilKilled(server, writer, answered)))
              .toList();
      Waiting.until("writes to be answered", PATIENCE, () -> answered.size() > 300);
      server.kill();
      var unanswered = new ArrayList<Rename>();
      for (Future<Rename> writer : inFlight) {
        unanswered.add(writer.get());
      }
      Stream.of("index", "cache", "output")
          .map(server.data()::resolve)
          .filter(Files::exists)
          .forEach(ScratchFolders::delete);
      server.restart();

      answered.forEach(
          (rename, reply) -> assertThat(server.call("s", "rename_body", rename)).isEqualTo(reply));
      unanswered.forEach(rename -> server.call("s", "rename_body", rename));
      JsonNode scene = server.call("s", "get_scene", Map.of());
      assertThat(scene.get("version").asInt()).isEqualTo(1 + answered.size() + WRITERS);
      assertThat(scene.get("bodies").findValuesAsText("id"))
          .isEqualTo(unanswered.stream().map(Rename::newBodyId).toList());
      assertThat(server.call("s", "compute_metrics", Map.of()).get("volume").asDouble())
          .isCloseTo(WRITERS * (WRITERS + 1.0), within(1e-6));
      Path bodyFile =
          Path.of(scene.get("outputDir").asText(), unanswered.getFirst().newBodyId() + ".brep");
      Waiting.until("the output folder to come back", PATIENCE, () -> Files.exists(bodyFile));
    }
  }

  private static Rename renameUntilKilled(
      ServerProcess server, int writer, Map<Rename, JsonNode> answered) {
    for (int step = 0; ; step++) {
      String from = "w" + writer + "-" + step;
      var rename = new Rename(from, "w" + writer + "-" + (step + 1), from);
      try {
        answered.put(rename, server.call("s", "rename_body", rename));
      } catch (UncheckedIOException killed) {
        return rename;
      }
    }
  }
}
