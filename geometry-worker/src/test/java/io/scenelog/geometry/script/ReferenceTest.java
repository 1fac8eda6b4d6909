package io.scenelog.geometry.script;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.script.ApiReference;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.kernel.Outline;
import io.scenelog.geometry.script.Api.Callable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
  private static final String REFERENCE = ApiReference.of(null);
  private static final Path EXAMPLES = Path.of("../examples/scripts");

  @TempDir static Path folder;
  private static TestWorker worker;

  @BeforeAll
  static void start() {
    worker = new TestWorker(folder);
  }

  static Stream<String> examples() {
    return found("(?s)@example\\R(.*?)(?=\\* @example|\\*/)", REFERENCE)
        .map(example -> example.replaceAll("(?m)^ *\\* ?", ""));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void everyExampleBuildsValidSolids(String code) {
    assertThat(worker.script(code).added())
        .isNotEmpty()
        .allSatisfy(
            body -> {
              assertThat(body.valid()).isTrue();
              assertThat(body.volume()).isPositive();
            });
  }

  @ParameterizedTest
  @CsvSource({"enclosure, 2", "bolt, 2", "gear, 1", "duct, 1", "plate, 1"})
  void eachPartOfAnExampleScriptIsOneValidSolid(String name, int parts) throws IOException {
    assertThat(worker.script(Files.readString(EXAMPLES.resolve(name + ".js"))).added())
        .hasSize(parts)
        .allSatisfy(
            body -> {
              assertThat(body.valid()).isTrue();
              assertThat(worker.measure(body.geometry()).topologyCounts().solid()).isEqualTo(1);
            });
  }

  @Test
  void theDeclarationsAndTheImplementationHaveTheSameNames() {
    Api api = Api.complete();
    Stream<String> members =
        Stream.of("scene", "console")
            .flatMap(
                space ->
                    found("function (\\w+)", block("declare namespace " + space))
                        .map(name -> space + "." + name));
    Stream<String> functions = found("declare function (\\w+)", REFERENCE);

    assertThat(Stream.concat(functions, members).distinct())
        .containsExactlyInAnyOrderElementsOf(api.functions().stream().map(Callable::name).toList());
    assertThat(methods("Shape|Solid|Profile|Movable|Selectable"))
        .isEqualTo(api.methodsOf(LazyShape.class).keySet());
    assertThat(methods("Sketch|Movable")).isEqualTo(api.methodsOf(Outline.class).keySet());
    assertThat(methods("Helix|Movable")).isEqualTo(api.methodsOf(Helix.class).keySet());
    assertThat(methods("Picked|Selectable")).isEqualTo(api.methodsOf(Picked.class).keySet());
  }

  private static Set<String> methods(String interfaces) {
    return found("(?m)^  (\\w+)\\(", block("interface (?:" + interfaces + ")"))
        .collect(Collectors.toSet());
  }

  /** The bodies of the declarations that start like this. */
  private static String block(String opening) {
    return found("(?s)" + opening + "\\b[^\\n]*\\{\\R(.*?)\\R}", REFERENCE)
        .collect(Collectors.joining("\n"));
  }

  private static Stream<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
  }
}
