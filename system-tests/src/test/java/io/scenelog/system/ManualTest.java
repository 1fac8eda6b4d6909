package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.app.Scenelog;
import io.scenelog.app.reference.ReferencePage;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** What the manual and the help say can be done as it stands. */
class ManualTest {
  private static ServerProcess demo;

  @BeforeAll
  static void startAsTheReadmeSays() throws IOException {
    demo =
        ServerProcess.start(
            ManualReader.serveOptions(Page.named("README.md").examples().getFirst()).orElseThrow());
    Waiting.until("the demo", Duration.ofMinutes(3), () -> demo.log().contains("/scenes/demo"));
  }

  @AfterAll
  static void stop() {
    demo.close();
  }

  static List<Page> pages() throws IOException {
    return Page.all();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyExampleRuns(Page page, @TempDir Path folder) throws Exception {
    try (var reader = new ManualReader(page, folder, demo)) {
      for (Page.Example example : page.examples()) {
        reader.follow(example);
      }
    }
  }

  @Test
  void everyCallInTheTextHasArgumentsThatItsToolTakes() throws IOException {
    var calls = new ArrayList<MatchResult>();
    for (Page page : pages()) {
      calls.addAll(page.inProse("`([a-z_]+) (\\{(?:\"[^`]*)?})`"));
    }
    assertThat(calls)
        .isNotEmpty()
        .allSatisfy(
            call ->
                ToolSchema.of(Catalog.findOffered(call.group(1)).orElseThrow())
                    .check(Json.read(call.group(2).getBytes(UTF_8), JsonNode.class)));
  }

  @Test
  void everyLinkLeadsToAFileAndTheReadmeToEveryPage() throws IOException {
    String readme = Page.named("README.md").text();
    for (Page page : pages()) {
      for (MatchResult link : page.inProse("]\\((?!https?:)([^)#]+)")) {
        assertThat(page.file().resolveSibling(link.group(1))).as("a link in %s", page).exists();
      }
      if (!page.name().equals("README")) {
        assertThat(readme).contains("(docs/" + page.name() + ".md)");
      }
    }
  }

  @Test
  void theToolReferenceIsCurrent() throws IOException {
    assertThat(Page.named("docs/tools.md").text())
        .as("what './scenelog tools --markdown > docs/tools.md' writes")
        .isEqualToNormalizingNewlines(ReferencePage.of(Catalog.offered()));
  }

  @Test
  void everyCommandIsInTheManualAndHasExamplesThatItUnderstands() throws IOException {
    String manual = Page.named("docs/command-line.md").text();
    for (CommandLine command : Scenelog.commandLine().getSubcommands().values()) {
      String typed = "scenelog " + command.getCommandName();
      assertThat(manual).containsPattern("(`|scenelog )" + command.getCommandName() + "\\b");
      assertThat(command.getCommandSpec().usageMessage().footer()[0].lines())
          .isNotEmpty()
          .allSatisfy(
              example -> {
                assertThat(example).contains(typed);
                Scenelog.commandLine().parseArgs(words(example.substring(example.indexOf(typed))));
              });
    }
  }

  /** The arguments after "scenelog", as far as a redirection or the end of a substitution. */
  private static String[] words(String command) {
    return Pattern.compile("'([^']*)'|\\S+")
        .matcher(command.replaceFirst("( >|\\)\").*", ""))
        .results()
        .skip(1)
        .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
        .toArray(String[]::new);
  }
}
