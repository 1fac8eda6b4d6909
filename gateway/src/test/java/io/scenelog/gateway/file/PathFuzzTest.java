package io.scenelog.gateway.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.References;
import io.scenelog.contracts.log.SceneName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class PathFuzzTest {
  private static Path workspace;
  private static PathRules rules;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    workspace = Files.createDirectories(folder.resolve("work")).toRealPath();
    Files.createSymbolicLink(workspace.resolve("out"), folder);
    Files.createSymbolicLink(workspace.resolve("loop"), workspace.resolve("loop"));
    rules = new PathRules(workspace, workspace.resolve("data"), Optional.empty());
  }

  static Stream<String> path() {
    return Stream.of(
        "parts/../a.step", "out/work/data/token.key", "loop/a", "x/.git/config", "~/a");
  }

  @MethodSource
  @FuzzTest
  void path(@NotNull String given) {
    try {
      Path allowed = rules.input(SceneName.DEFAULT, given);
      assertThat(allowed.startsWith(workspace) && !allowed.startsWith(workspace.resolve("data")))
          .isTrue();
      assertThat("/" + workspace.relativize(allowed)).doesNotContain("/.");
    } catch (Refusal refusal) {
      assertThat(refusal.failure().code()).isIn(ErrorCode.FORBIDDEN, ErrorCode.INVALID_ARGUMENT);
    }
  }

  static Stream<byte[]> references() {
    return Stream.of(
            "mtllib \"a b.mtl\" c\\d.mtl\nv 0 0 0\n",
            "{\"buffers\": [{\"uri\": \"a%20b.bin\"}, {\"uri\": \"data:,\"}]}")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest
  void references(byte[] content) throws IOException {
    Path file = Files.write(workspace.resolve("file"), content);
    for (String name : List.of("a.obj", "a.gltf", "a.glb")) {
      assertThat(References.in(name, file))
          .allSatisfy(reference -> assertThat(reference.path()).isNotBlank().doesNotContain("\0"));
    }
  }
}
