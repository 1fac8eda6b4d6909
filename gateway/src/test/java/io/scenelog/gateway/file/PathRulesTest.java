package io.scenelog.gateway.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathRulesTest {
  private static final SceneName SCENE = new SceneName("arm");

  private Path home;
  private Path workspace;
  private Path output;
  private PathRules rules;

  @BeforeEach
  void aWorkspaceThatHoldsTheDataFolder(@TempDir Path temporary) throws IOException {
    home = temporary.toRealPath();
    workspace = Files.createDirectories(home.resolve("work"));
    Files.createDirectories(home.resolve("outside/deep"));
    Files.createDirectories(workspace.resolve("parts"));
    Files.createSymbolicLink(workspace.resolve("away"), home.resolve("outside/deep"));
    Files.createSymbolicLink(workspace.resolve("dangling"), Path.of("../outside/new.step"));
    Files.createSymbolicLink(workspace.resolve("secret"), Path.of(".env"));
    Files.createSymbolicLink(workspace.resolve("near"), Path.of("parts"));
    Files.createSymbolicLink(workspace.resolve("loop"), Path.of("loop"));
    rules =
        new PathRules(
            workspace, workspace.resolve("data"), Optional.of(workspace.resolve("data/output")));
    output = rules.outputFolder(SCENE).orElseThrow();
  }

  @Test
  void theWorkspaceAndTheScenesOutputAreOpen() {
    assertThat(rules.input(SCENE, "near/../near/gear.step"))
        .isEqualTo(workspace.resolve("parts/gear.step"));
    assertThat(rules.input(SCENE, output + "/a.step")).isEqualTo(output.resolve("a.step"));
    assertThat(rules.output(SCENE, output, "new/a.step")).isEqualTo(output.resolve("new/a.step"));
    assertThat(rules.output(SCENE, output, workspace + "/a.step"))
        .isEqualTo(workspace.resolve("a.step"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../outside/a",
        "../work2/a",
        "away/a",
        "away/../a",
        "missing/../away/a",
        "dangling",
        "secret",
        ".env",
        "parts/.git/config",
        "data/blobs/a",
        "data/output/arm",
        "data/output/other/a.step",
        "data/output/arm/../../kafka"
      })
  void allElseIsForbiddenBothWays(String path) {
    assertForbidden(() -> rules.input(SCENE, path));
    assertForbidden(() -> rules.output(SCENE, output, workspace + "/" + path));
  }

  @Test
  void aRelativeOutputStaysInTheOutputFolder() {
    assertForbidden(() -> rules.output(SCENE, output, "../../../a.step"));
  }

  @Test
  void whatIsNoPathIsRefused() {
    for (String path : List.of("", "a\0b", "loop", "~/a.step", "a".repeat(5000))) {
      assertThatThrownBy(() -> rules.input(SCENE, path))
          .isInstanceOfSatisfying(
              Refusal.class,
              refusal ->
                  assertThat(refusal.failure().code()).isEqualTo(ErrorCode.INVALID_ARGUMENT));
    }
  }

  @Test
  void noRandomWalkEndsOutside() {
    var random = new Random(1);
    List<String> steps =
        List.of(
            "..", ".", "work", "outside", "away", "near", "parts", "data", "output", "arm", "x",
            ".x");
    int allowed = 0;
    for (int i = 0; i < 2_000; i++) {
      String path =
          random
              .ints(1 + random.nextInt(5), 0, steps.size())
              .mapToObj(steps::get)
              .collect(Collectors.joining("/"));
      try {
        Path reached = rules.input(SCENE, path);
        assertThat(reached).startsWithRaw(workspace).isEqualTo(reached.normalize());
        assertThat(reached.startsWith(workspace.resolve("data")))
            .isEqualTo(reached.startsWith(output));
        assertThat(workspace.relativize(reached).toString())
            .doesNotContain(".x")
            .doesNotStartWith("away");
        allowed++;
      } catch (Refusal refusal) {
        assertThat(refusal.failure().code()).isEqualTo(ErrorCode.FORBIDDEN);
      }
    }
    assertThat(allowed).isPositive();
  }

  private static void assertForbidden(Runnable use) {
    assertThatThrownBy(use::run)
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> assertThat(refusal.failure().code()).isEqualTo(ErrorCode.FORBIDDEN));
  }
}
