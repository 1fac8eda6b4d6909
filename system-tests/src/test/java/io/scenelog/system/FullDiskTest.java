package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * A limit of no bytes on the size of the server's files fails each write as a full disk does, needs
 * no privilege, and comes with no warning from the free space.
 */
@EnabledOnOs(OS.LINUX)
class FullDiskTest {
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final int WRITERS = 4;

  private final AtomicInteger answered = new AtomicInteger();
  private volatile boolean enough;

  @Test
  void writesAreUnavailableWhileTheDiskIsFullAndGoOnByThemselvesAfterwards() throws Exception {
    try (ServerProcess server = ServerProcess.start();
        ExecutorService writers = Executors.newFixedThreadPool(WRITERS)) {
      addBoxes(server, 1);
      List<Future<?>> writing =
          IntStream.range(0, WRITERS)
              .<Future<?>>mapToObj(writer -> writers.submit(() -> restyle(server, writer)))
              .toList();
      try {
        Waiting.until("writes to be answered", PATIENCE, () -> answered.get() > 100);
        limitFiles(server, "0");
        Waiting.until(
            "the server to say so",
            PATIENCE,
            () -> server.get("/q/health/ready").statusCode() == 503);
        ServerProcess.Response refusal = server.send("s", "tester", "clear_scene", Map.of());
        assertThat(refusal.status()).isEqualTo(503);
        assertThat(refusal.body().get("detail").asText()).contains("disk", "full");

        limitFiles(server, "unlimited");
        int before = answered.get();
        Waiting.until("writes to go on", PATIENCE, () -> answered.get() > before + 100);
      } finally {
        enough = true;
      }
      for (Future<?> writer : writing) {
        writer.get();
      }

      assertThat(addBoxes(server, 2).get("version").asInt()).isEqualTo(answered.get() + 2);
      for (int version = 1; version <= answered.get(); version += 7) {
        assertThat(
                server.call("s", "get_scene", Map.of("atVersion", version)).get("version").asInt())
            .isEqualTo(version);
      }
      assertThat(server.launcher().run("verify").exit()).isZero();
    }
  }

  private static JsonNode addBoxes(ServerProcess server, int size) {
    String code =
        "for (let w = 0; w < %d; w++) scene.add(box(%d, 1, 1), {id: 'w' + w});"
            .formatted(WRITERS, size);
    return server.call("s", "execute_script", Map.of("code", code));
  }

  /** Sends each write until it is answered, as an agent does. */
  private void restyle(ServerProcess server, int writer) {
    for (int step = 0; !enough; step++) {
      String name = writer + "-" + step;
      Map<String, String> write = Map.of("bodyId", "w" + writer, "name", name, "requestId", name);
      long giveUp = System.nanoTime() + PATIENCE.toNanos();
      for (int status;
          (status = server.send("s", "tester", "set_appearance", write).status()) != 200; ) {
        assertThat(status).isEqualTo(503);
        assertThat(System.nanoTime() - giveUp).isNegative();
        LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
      }
      answered.incrementAndGet();
    }
  }

  private static void limitFiles(ServerProcess server, String bytes) throws Exception {
    for (ProcessHandle process :
        Stream.concat(Stream.of(server.handle()), server.handle().descendants()).toList()) {
      new ProcessBuilder("prlimit", "--pid=" + process.pid(), "--fsize=" + bytes + ":")
          .start()
          .waitFor();
    }
  }
}
