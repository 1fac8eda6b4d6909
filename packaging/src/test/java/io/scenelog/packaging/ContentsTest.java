package io.scenelog.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContentsTest {
  @Test
  void aLibraryIsPackagedOnlyWithItsLicenceText(@TempDir Path toolchain, @TempDir Path to)
      throws IOException {
    write(
        toolchain.resolve("conda-meta/occt-8-a.json"),
        "{\"name\": \"occt\", \"version\": \"8\", \"license\": \"LGPL\", \"files\": [\"lib/a.so\"]}");
    Files.createDirectories(toolchain.resolve("licenses"));
    Set<Path> taken = Set.of(Path.of("lib/a.so"));
    assertThatThrownBy(() -> CondaPackages.gather(toolchain, taken, to))
        .hasMessageContaining("no licence text for occt 8");

    write(toolchain.resolve("licenses/occt-8-a/LICENSE"), "terms");
    assertThat(CondaPackages.gather(toolchain, taken, to)).hasSize(1);
    assertThat(to.resolve("occt-8/LICENSE")).hasContent("terms");
  }

  @Test
  void whatTheManualLinksToComesWithIt(@TempDir Path root, @TempDir Path to) throws IOException {
    write(root.resolve("docs/a.md"), "See [the messages](../viewer/src/protocol.ts#top).");
    write(root.resolve("viewer/src/protocol.ts"), "messages");
    Program.copyLinkedSources(new Checkout(root, root), to);
    assertThat(to.resolve("viewer/src/protocol.ts")).hasContent("messages");
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
