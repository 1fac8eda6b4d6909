package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.Launcher.Ran;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
  private final ServerProcess server = ServerProcess.shared();
  private final Launcher user = server.launcher();

  @Test
  void aSceneGoesOutToAFileAndComesBackQuietly(@TempDir Path folder) {
    String file = folder.resolve("größe 1.STEP").toString();
    Ran made =
        user.run(
            "call",
            "execute_script",
            "{\"code\": \"scene.add(box(1, 2, 3), {id: 'a'})\"}",
            "--scene",
            "größe",
            "--actor",
            "Zoë");
    assertThat(made.out()).contains("\"volume\"");

    assertThat(user.run("export", file, "--scene", "größe"))
        .isEqualTo(new Ran(0, "Exported 1 body to " + file + ".\n", ""));
    assertThat(user.run("import", file, "--scene", "back again"))
        .isEqualTo(new Ran(0, "Imported 1 body from " + file + ".\n", ""));
    assertThat(server.call("back again", "get_scene", Map.of()).path("totalBodies").asInt())
        .isEqualTo(1);
  }

  @Test
  void anExportReplacesItsOwnFileButNotOneThatWasChanged(@TempDir Path folder) throws IOException {
    server.call("twice", "execute_script", Map.of("code", "scene.add(box(1, 2, 3), {id: 'a'})"));
    Path file = folder.resolve("part.step");
    assertThat(user.run("export", file.toString(), "--scene", "twice").exit()).isZero();
    assertThat(user.run("export", file.toString(), "--scene", "twice").exit()).isZero();

    Files.writeString(file, "a week of work");
    Ran refused = user.run("export", file.toString(), "--scene", "twice", "--json");
    assertThat(refused.exit()).isEqualTo(1);
    assertThat(refused.out()).contains("\"code\":\"conflict\"");
    assertThat(file).hasContent("a week of work");

    assertThat(user.run("export", file.toString(), "--scene", "twice", "--overwrite").exit())
        .isZero();
    assertThat(file).content().startsWith("ISO-10303-21");
  }

  @Test
  void aListThatIsCutIsCountedWhole() {
    String row =
        "const cube = box(1, 1, 1); for (let n = 0; n < %d; n++) scene.add(cube, {id: String(n).padEnd(190, 'x')})";
    server.call("row", "execute_script", Map.of("scriptId", "row", "code", row.formatted(300)));
    assertThat(server.call("row", "get_script", Map.of()).path("totalBodies").asInt())
        .isEqualTo(300);
    String group =
        server
            .call(
                "rows",
                "import_file",
                Map.of(
                    "inputPath",
                    server.upload(
                        "rows",
                        "row.glb",
                        server
                            .get(
                                URI.create(
                                        server
                                            .call("row", "export_scene", Map.of("format", "glb"))
                                            .path("url")
                                            .asText())
                                    .getRawPath())
                            .body()),
                    "idPrefix",
                    "p".repeat(64)))
            .path("group")
            .asText();

    JsonNode shortened =
        server.call("row", "execute_script", Map.of("scriptId", "row", "code", row.formatted(2)));
    assertThat(shortened.path("removed")).hasSizeLessThan(298);
    assertThat(shortened.path("totalRemoved").asInt()).isEqualTo(298);
    assertThat(
            user.run(
                    "import",
                    server
                        .call("row", "export_scene", Map.of("format", "glb"))
                        .path("path")
                        .asText(),
                    "--scene",
                    "rows",
                    "--update",
                    group)
                .out())
        .endsWith(", 298 removed.\n");
  }

  @Test
  void eachMistakeGetsOneLineAndItsExitCode() {
    assertRefused(user.run("call", "get_scen"), 1, "get_scene");
    assertRefused(user.run("call", "get_scene", "{limit: 1}"), 1, "not JSON");
    assertRefused(user.run("import", "missing.step"), 1, "There is no file");
    assertRefused(
        user.run("call", "get_scene", "--server", "http://127.0.0.1:" + Launcher.freePort()),
        3,
        "scenelog serve");
    assertThat(user.run("call").exit()).isEqualTo(2);
  }

  @Test
  void aServerThatCannotStartSaysWhyAndLeavesTheFirstRunning(@TempDir Path other)
      throws IOException {
    String data = other.resolve("data").toString();
    assertRefused(
        user.run("serve", "--port", "0"), 1, "Another server (process " + server.handle().pid());
    assertRefused(
        user.run("serve", "--port", Integer.toString(server.address().getPort()), "--data", data),
        1,
        "another --port");
    Files.writeString(other.resolve("thesis.txt"), "mine");
    assertRefused(
        user.run("serve", "--port", "0", "--data", other.toString()), 1, "holds other files");
    assertThat(user.run("call", "list_scenes").exit()).isZero();
  }

  @Test
  void aServerStartsAndStopsWithAGreetingAndNothingElse() throws IOException {
    try (var own = ServerProcess.start()) {
      own.call("default", "clear_scene", Map.of());
      Waiting.until("the greeting", Duration.ofMinutes(1), () -> own.log().contains("mcpServers"));
      String greeting = own.log();
      List<ProcessHandle> workers = own.handle().descendants().toList();
      assertThat(own.launcher().run("stop").out()).startsWith("Stopped the server");
      assertThat(own.launcher().run("stop"))
          .isEqualTo(new Ran(0, "No server is using " + own.data() + ".\n", ""));
      assertThat(own.launcher().run("stop", "--json").out()).isEqualTo("{\"stopped\":false}\n");

      assertThat(greeting)
          .startsWith("Scenelog is ready.")
          .contains(own.address() + "/mcp")
          .hasLineCount(7);
      assertThat(own.log()).isEqualTo(greeting);
      assertThat(Files.getPosixFilePermissions(own.data()))
          .isEqualTo(PosixFilePermissions.fromString("rwx------"));
      Waiting.until(
          "the workers to end",
          Duration.ofMinutes(1),
          () -> workers.stream().noneMatch(ProcessHandle::isAlive));
    }
  }

  @Test
  void withJsonEveryCommandsFailureIsALineOfJson() {
    for (Ran ran :
        List.of(
            user.run("restore", "missing.zip", "--json"),
            user.run("reconstruct", "missing.stl", "--json"),
            user.run("tools", "get_scen", "--json"))) {
      assertThat(ran.out()).startsWith("{\"code\":\"not_found\"").hasLineCount(1);
      assertThat(ran.exit()).isEqualTo(1);
    }
  }

  @Test
  void aReaderThatClosesThePipeHearsNoComplaint() throws Exception {
    Process call = user.command(List.of("call", "get_api_reference")).start();
    call.getInputStream().close();
    assertThat(call.getErrorStream()).isEmpty();
    assertThat(call.waitFor()).isZero();
  }

  @Test
  void tabCompletesAToolsName() throws Exception {
    String typing = "COMP_WORDS=(scenelog call rena); COMP_CWORD=2; COMP_LINE='scenelog call rena'";
    Path script =
        Files.writeString(user.home().resolve("completion.sh"), user.run("completion").out());
    Process shell =
        new ProcessBuilder(
                "bash",
                "-c",
                "source \"$0\"; " + typing + "; _complete_scenelog; echo ${COMPREPLY[@]}",
                script.toString())
            .start();
    assertThat(shell.getInputStream()).hasContent("rename_body");
  }

  private static void assertRefused(Ran ran, int exit, String hint) {
    assertThat(ran.err()).startsWith("scenelog: ").contains(hint).hasLineCount(1);
    assertThat(ran.out()).isEmpty();
    assertThat(ran.exit()).isEqualTo(exit);
  }
}
