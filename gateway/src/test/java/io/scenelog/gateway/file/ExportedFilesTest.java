package io.scenelog.gateway.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.file.BlobHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportedFilesTest {
  @TempDir Path folder;

  private void export(String content, String name, boolean overwrite) throws IOException {
    Path blob = Files.writeString(folder.resolve("blob"), content);
    new ExportedFiles(folder.resolve("receipts"))
        .write(blob, BlobHash.of(content.getBytes(UTF_8)), folder.resolve(name), overwrite);
  }

  @Test
  void anExportReplacesAnEarlierOne() throws IOException {
    export("first", "out/a.step", false);
    export("second", "out/a.step", false);
    assertThat(folder.resolve("out/a.step")).hasContent("second");
  }

  @Test
  void aFileChangedSinceIsReplacedOnlyWithOverwrite() throws IOException {
    export("first", "out/a.step", false);
    Path target = Files.writeString(folder.resolve("out/a.step"), "mine!");
    assertThatThrownBy(() -> export("second", "out/a.step", false))
        .hasMessageContaining("overwrite: true");
    assertThat(target).hasContent("mine!");
    assertThat(folder.resolve("out").toFile().list()).containsExactly("a.step");
    export("second", "out/a.step", true);
    assertThat(target).hasContent("second");
  }

  @Test
  void aUsersCopyOfAnExportIsTheirs() throws IOException {
    export("first", "out/a.step", false);
    Files.copy(folder.resolve("out/a.step"), folder.resolve("a.step"));
    assertThatThrownBy(() -> export("second", "a.step", false))
        .hasMessageContaining("overwrite: true");
  }
}
