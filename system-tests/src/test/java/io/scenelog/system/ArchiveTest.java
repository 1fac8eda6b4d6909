package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Sha256;
import io.scenelog.testkit.Launcher;
import io.scenelog.testkit.ServerProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveTest {
  private static final ServerProcess SOURCE = ServerProcess.shared();
  private static final Map<String, Object> WRITES = Map.of("writesOnly", true);
  private static ServerProcess empty;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    empty = ServerProcess.start();
  }

  @AfterAll
  static void stop() {
    empty.close();
  }

  @Test
  void aRestoredSceneHasItsHistoryVersionsAndRequestIds() {
    String scene = "archived";
    Map<String, Object> removal = Map.of("bodyId", "b", "requestId", "r");
    SOURCE.call(
        scene,
        "execute_script",
        Map.of(
            "code",
            "scene.add(box(1, 2, 3), {id: 'a', name: 'sha256:' + 'f'.repeat(64)}); scene.add(box(2, 2, 2), {id: 'b'});"));
    SOURCE.send(scene, "bo", "set_appearance", Map.of("bodyId", "a", "colr", 1));
    JsonNode removed = SOURCE.call(scene, "remove_body", removal);
    Path archive = backUp(scene);
    empty.call(scene, "get_scene", Map.of());

    assertThat(run(empty, "restore", archive.toString()).out()).contains("calls 3");
    assertThat(empty.call(scene, "get_history", WRITES))
        .isEqualTo(SOURCE.call(scene, "get_history", WRITES));
    assertThat(empty.call(scene, "remove_body", removal)).isEqualTo(removed);
    assertThat(empty.call(scene, "undo", Map.of()).get("version").asInt()).isEqualTo(3);
    assertThat(empty.call(scene, "compute_metrics", Map.of()).get("volume").asDouble())
        .isCloseTo(14, within(1e-9));
    assertThat(run(empty, "verify", "--scene", scene).out()).contains("All is whole");
    assertThat(run(SOURCE, "restore", archive.toString()).err()).contains("not empty");
  }

  @Test
  void aDamagedArchiveRestoresNothing() throws IOException {
    SOURCE.call("damaged", "execute_script", Map.of("code", "scene.add(box(1, 2, 4), {id: 'a'});"));
    Path archive = backUp("damaged");
    byte[] whole = Files.readAllBytes(archive);
    assertThat(
            run(
                    empty,
                    "restore",
                    Files.write(folder.resolve("short.zip"), Arrays.copyOf(whole, whole.length / 2))
                        .toString())
                .err())
        .contains("not a whole");
    assertThat(run(empty, "restore", altered(archive, "calls").toString()).err())
        .contains("checksum");
    assertThat(run(empty, "restore", altered(archive, "blobs/").toString()).err())
        .contains("damaged", "execute_script");
    assertThat(empty.call("damaged", "get_history", Map.of()).get("calls")).isEmpty();
  }

  @Test
  void verifyNamesTheFirstCallWhoseBlobIsWrong() throws IOException {
    String upload = empty.upload("rotten", "notes.txt", "As it was uploaded".getBytes(UTF_8));
    Files.writeString(
        empty.data().resolve("blobs").resolve(Sha256.hex("As it was uploaded".getBytes(UTF_8))),
        upload);
    Launcher.Ran ran = run(empty, "verify", "--scene", "rotten");
    assertThat(ran.exit()).isEqualTo(1);
    assertThat(ran.err()).contains("damaged", "upload_file", "rotten");
  }

  @Test
  void theLogShowsThePastAndThenFollows() throws IOException {
    SOURCE.send("logged", "ana", "remove_body", Map.of("bodyId", "past"));
    Process log =
        SOURCE
            .launcher()
            .command(
                List.of(
                    "log",
                    "--follow",
                    "--json",
                    "--writes",
                    "--scene",
                    "logged",
                    "--server",
                    SOURCE.address().toString()))
            .start();
    try (BufferedReader lines = log.inputReader(UTF_8)) {
      assertThat(lines.readLine()).contains("\"actor\":\"ana\"", "not_found");
      SOURCE.send("logged", "bo", "clear_scene", Map.of());
      assertThat(lines.readLine()).contains("\"actor\":\"bo\"", "clear_scene");
    } finally {
      log.destroy();
    }
  }

  private Path backUp(String scene) {
    Path archive = folder.resolve("backup.zip");
    assertThat(run(SOURCE, "backup", archive.toString(), "--scene", scene).err()).isEmpty();
    return archive;
  }

  /** A valid zip file in which some entries have one more byte. */
  private Path altered(Path archive, String entryPrefix) throws IOException {
    Path copy = folder.resolve("altered.zip");
    try (var in = new ZipFile(archive.toFile());
        var out = new ZipOutputStream(Files.newOutputStream(copy))) {
      for (ZipEntry entry : in.stream().toList()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        in.getInputStream(entry).transferTo(out);
        out.write(entry.getName().startsWith(entryPrefix) ? new byte[] {' '} : new byte[0]);
      }
    }
    return copy;
  }

  private static Launcher.Ran run(ServerProcess server, String... arguments) {
    return server
        .launcher()
        .run(
            Stream.concat(
                    Arrays.stream(arguments), Stream.of("--server", server.address().toString()))
                .toArray(String[]::new));
  }
}
