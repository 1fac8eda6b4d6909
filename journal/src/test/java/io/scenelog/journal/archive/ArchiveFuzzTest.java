package io.scenelog.journal.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.log.EndedCall;
import io.scenelog.contracts.log.SceneName;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever an archive holds, it is refused, or its calls can be recorded. */
class ArchiveFuzzTest {
  @TempDir static Path folder;

  static Stream<byte[]> archive() throws IOException {
    var call =
        new Call(
            CallId.next(),
            SceneName.DEFAULT,
            "ana",
            "get_scene",
            Json.tree(Map.of("limit", 1)),
            "once",
            null,
            1,
            2,
            "");
    byte[] refused = Json.bytes(new EndedCall(call, null, new Failure(ErrorCode.FORBIDDEN, "No.")));
    Path stored =
        Path.of(
            System.getProperty("scenelog.root"),
            "contracts/src/test/resources/wire/format-1/entries-restored.json");
    Stream<byte[]> ended =
        Json.MAPPER.readTree(stored.toFile()).findValues("ended").stream().map(Json::bytes);
    return Stream.concat(
        Stream.of(refused, packed(refused), "{}".getBytes(UTF_8), Json.bytes(Map.of("call", call))),
        ended);
  }

  /** Damage to an archive seldom gets past its checksums, so a bare call is packed first. */
  @MethodSource
  @FuzzTest
  void archive(byte[] content) throws IOException {
    Path file =
        Files.write(
            folder.resolve("a.zip"),
            content.length > 0 && content[0] == '{' ? packed(content) : content);
    try (ArchiveFile archive = ArchiveFile.check(file)) {
      archive.forEachCall(
          ended -> {
            assertThat(ended.outcome() == null).isNotEqualTo(ended.turnedAway() == null);
            assertThat(Arrays.asList(ended.call().id(), ended.call().actor(), ended.call().tool()))
                .doesNotContainNull();
          });
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isEqualTo(ErrorCode.UNREADABLE_FILE);
    }
  }

  private static byte[] packed(byte[] call) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(Contents.ENTRY));
      zip.write(Json.bytes(new Contents(1, BlobHash.of(call), Map.of(SceneName.DEFAULT, 1L))));
      zip.putNextEntry(new ZipEntry(Contents.CALLS));
      zip.write(call);
    }
    return bytes.toByteArray();
  }
}
