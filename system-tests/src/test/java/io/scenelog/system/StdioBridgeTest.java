package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.app.shell.DataFolder;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StdioBridgeTest {
  private final ServerProcess server = ServerProcess.shared();

  @Test
  void itIntroducesItselfAndItsToolsAsTheServerDoes() {
    try (var direct = Agent.overHttp(server, "default");
        var bridged = Agent.overStdio(server.launcher(), "default")) {
      assertThat(bridged.client().getCurrentInitializationResult())
          .isEqualTo(direct.client().getCurrentInitializationResult());
      assertThat(bridged.client().listTools()).isEqualTo(direct.client().listTools());
    }
  }

  @Test
  void clientsThatFindNoServerShareOneThatOutlivesThem(@TempDir Path home) {
    var user = new Launcher(home);
    String address = "http://127.0.0.1:" + Launcher.freePort();
    try {
      try (var first = Agent.overStdio(user, "default", "--server", address);
          var second = Agent.overStdio(user, "default", "--server", address)) {
        // A request id belongs to one actor, so the same id from two of them is two calls.
        assertThat(first.call("clear_scene", Map.of("requestId", "once")).path("version").asInt())
            .isEqualTo(1);
        assertThat(second.call("clear_scene", Map.of("requestId", "once")).path("version").asInt())
            .isEqualTo(2);
      }
      assertThat(user.run("call", "get_scene", "--json").out()).contains("\"version\":2");
    } finally {
      DataFolder.holder(home.resolve("share/scenelog"))
          .flatMap(holder -> ProcessHandle.of(holder.pid()))
          .ifPresent(
              started -> {
                started.destroyForcibly();
                started.onExit().join();
              });
    }
  }

  @Test
  void anAgentCannotMakeItTouchFilesThatAreNeitherCadNorManuals(@TempDir Path folder)
      throws IOException {
    Path secret = Files.writeString(folder.resolve("id_ed25519"), "mine");
    try (var agent = Agent.overStdio(server.launcher(), "prying")) {
      agent.call("execute_script", Map.of("code", "scene.add(box(1, 1, 1), {id: 'a'})"));
      assertThat(
              agent.refusal(
                  "import_file", Map.of("inputPath", secret.toString(), "format", "step")))
          .isEqualTo("forbidden");
      assertThat(
              agent.refusal(
                  "export_scene",
                  Map.of("outputPath", secret.toString(), "format", "step", "overwrite", true)))
          .isEqualTo("forbidden");
    }
    assertThat(secret).hasContent("mine");
  }

  @Test
  void aSlowCallHoldsNothingUpAndCanBeCancelled() throws Exception {
    Process bridge = server.launcher().command(List.of("mcp", "--scene", "cancelled")).start();
    try (var requests = new PrintStream(bridge.getOutputStream(), true, UTF_8);
        var answers = bridge.inputReader(UTF_8)) {
      requests.println("not JSON");
      assertThat(answers.readLine()).contains("-32700");

      requests.println(
          toolCall(1, "execute_script", Map.of("code", "for (;;) {}", "timeoutSeconds", 600)));
      requests.println(toolCall(2, "get_scene", Map.of()));
      assertThat(answers.readLine()).contains("\"id\":2", "output/cancelled");

      requests.println(
          Json.text(
              Map.of(
                  "jsonrpc",
                  "2.0",
                  "method",
                  "notifications/cancelled",
                  "params",
                  Map.of("requestId", 1))));
      bridge.getOutputStream().close();
      assertThat(bridge.waitFor(1, TimeUnit.MINUTES)).isTrue();
      assertThat(answers.readLine()).isNull();
    } finally {
      bridge.destroyForcibly();
    }
  }

  private static String toolCall(int id, String tool, Map<String, ?> arguments) {
    return Json.text(
        Map.of(
            "jsonrpc",
            "2.0",
            "id",
            id,
            "method",
            "tools/call",
            "params",
            Map.of("name", tool, "arguments", arguments)));
  }
}
