package io.scenelog.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Attaching manuals, and asking about them. */
class AnswersTest {
  private static final String BULLETIN =
      "Descale the boiler every 200 hours, and then refit the rear hubs.";
  private static final String HOW_OFTEN = "How often is the boiler descaled?";

  private final ServerProcess server = ServerProcess.shared();
  private final String scene = "answers-" + UUID.randomUUID();

  @Test
  void aParaphraseIsAnsweredAndASharedWordIsNot() throws IOException {
    for (String manual : List.of("espresso.md", "conveyor.html", "pump.txt")) {
      call("attach_document", Map.of("inputPath", server.upload(scene, manual, resource(manual))));
    }
    var wrong = new ArrayList<String>();
    for (String line :
        new String(resource("questions.txt"), StandardCharsets.UTF_8)
            .lines()
            .filter(line -> line.contains(" => "))
            .toList()) {
      String[] sides = line.split(" => ", 2);
      String answer = search(sides[0]).at("/passages/0/text").asText("nothing");
      if (!answer.contains(sides[1])) {
        wrong.add(line + "   BUT " + answer);
      }
    }
    assertThat(String.join("\n", wrong)).isEmpty();
  }

  @Test
  void aPassageCitesItsSourceAndNamesItsParts() {
    addParts();
    attachBulletin();
    JsonNode asked = call("ask_scene", Map.of("text", HOW_OFTEN));
    assertThat(asked.path("kind").asText()).isEqualTo("answer");
    assertThat(asked.at("/passages/0/source").asText()).isEqualTo("Bulletin 7");
    assertThat(asked.at("/passages/0/bodyIds")).isEqualTo(Json.tree(List.of("a", "b")));
  }

  @Test
  void aDescriptionAnswersWhatANameAloneDoesNot() {
    addParts();
    assertThat(search("What does the boiler do?").path("grounded").asBoolean()).isFalse();
    assertThat(search("Where is the boiler?").at("/passages/0/bodyIds/0").asText()).isEqualTo("a");
    call(
        "describe_parts",
        Map.of(
            "parts",
            List.of(
                Map.of(
                    "bodyId",
                    "a",
                    "aliases",
                    List.of("kettle"),
                    "description",
                    "Heats the water."))));
    assertThat(search("What is the purpose of the kettle?").at("/passages/0/text").asText())
        .isEqualTo("Heats the water.");
  }

  @Test
  void aSearchFollowsRemovalUndoAndVersions() {
    JsonNode attached = attachBulletin();
    assertThat(attachBulletin().get("documentId")).isEqualTo(attached.get("documentId"));
    assertThat(call("get_scene", Map.of("include", List.of("documents"))).get("documents"))
        .hasSize(1);
    call("remove_item", Map.of("kind", "document", "id", attached.get("documentId")));
    assertThat(search(HOW_OFTEN).get("passages")).isEmpty();
    assertThat(
            call("search_scene", Map.of("query", HOW_OFTEN, "atVersion", attached.get("version")))
                .get("passages"))
        .hasSize(1);
    call("undo", Map.of());
    assertThat(search(HOW_OFTEN).get("passages")).hasSize(1);
  }

  @Test
  void aVisitorAsksOfThePublishedDocumentsOnly() throws Exception {
    addParts();
    JsonNode attached = attachBulletin();
    String url = call("publish_scene", Map.of()).path("url").asText();
    call("remove_item", Map.of("kind", "document", "id", attached.get("documentId")));
    JsonNode later = call("attach_document", Map.of("text", "The secret alloy is unobtainium."));

    assertThat(
            PublishingTest.visit(url, "bo", "ask_scene", "{'text': '" + HOW_OFTEN + "'}")
                .path("kind")
                .asText())
        .isEqualTo("answer");
    assertThat(
            PublishingTest.visit(url, "bo", "ask_scene", "{'text': 'hide the boiler'}")
                .at("/operations/0/targets/0")
                .asText())
        .isEqualTo("a");
    assertThat(
            PublishingTest.visit(url, "bo", "search_scene", "{'query': 'secret alloy'}")
                .get("passages"))
        .isEmpty();
    assertThat(
            PublishingTest.visit(
                    url,
                    "bo",
                    "search_scene",
                    "{'query': 'secret alloy', 'atVersion': " + later.get("version") + "}")
                .path("code")
                .asText())
        .isEqualTo("forbidden");
  }

  private void addParts() {
    call(
        "execute_script",
        Map.of(
            "code",
            "['Boiler', 'Rear Hub', 'Hub'].forEach((name, i) => scene.add(box(1, 1, 1), {id: 'abc'[i], name}))"));
  }

  private JsonNode attachBulletin() {
    return call("attach_document", Map.of("title", "Bulletin 7", "text", BULLETIN));
  }

  private JsonNode search(String query) {
    return call("search_scene", Map.of("query", query));
  }

  private JsonNode call(String tool, Map<String, Object> arguments) {
    return server.call(scene, tool, arguments);
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = AnswersTest.class.getResourceAsStream("manuals/" + name)) {
      return in.readAllBytes();
    }
  }
}
