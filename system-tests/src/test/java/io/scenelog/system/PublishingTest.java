package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.testkit.ServerProcess;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Authoring a scene, publishing it, and what a visitor can then do. */
class PublishingTest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final ServerProcess server = ServerProcess.shared();
  private final String scene = "kettle-" + UUID.randomUUID();

  @BeforeEach
  void buildAKettle() {
    call(
        "execute_script",
        "{'code': '[`jug`, `lid`, `base`].forEach((id, i) => scene.add(box(9, 9, 9).translate([0, 0, 10 * i]), {id}))'}");
    call(
        "describe_parts",
        "{'parts': [{'bodyId': 'lid', 'aliases': ['cap']}], 'groups': [{'name': 'Top', 'bodyIds': ['jug', 'lid']}]}");
  }

  @Test
  void whatIsAuthoredIsListedChangedInPartAndRemoved() {
    call(
        "describe_parts",
        "{'parts': [{'bodyId': 'lid', 'description': 'Hinged.'}], 'groups': [{'name': 'top', 'aliases': ['pot']}]}");
    call(
        "define_animation",
        "{'name': 'Lift', 'tracks': [{'targets': ['pot'], 'keyframes': [{'time': 2, 'translate': [0, 0, 5]}]}]}");
    JsonNode listed = call("get_scene", "{'include': ['descriptions', 'groups', 'animations']}");
    assertThat(listed.get("descriptions"))
        .isEqualTo(json("[{'bodyId': 'lid', 'aliases': ['cap'], 'description': 'Hinged.'}]"));
    assertThat(listed.get("groups"))
        .isEqualTo(
            json(
                "[{'name': 'top', 'aliases': ['pot'], 'bodyIds': ['jug', 'lid'], 'description': ''}]"));
    assertThat(listed.get("animations"))
        .isEqualTo(json("[{'name': 'Lift', 'duration': 2.0, 'loop': false}]"));

    call("remove_item", "{'kind': 'group', 'id': 'Top'}");
    assertThat(
            server
                .send(scene, "ana", "run_actions", json(hide("the pot")))
                .body()
                .path("code")
                .asText())
        .isEqualTo("ungrounded");
  }

  @Test
  void aLinkKeepsItsVersionAndEachVisitorHasAViewOfTheirOwn() throws Exception {
    call("run_actions", hide("base"));
    String url = call("publish_scene", "{}").path("url").asText();
    call("remove_body", "{'bodyId': 'lid'}");
    call("run_actions", "{'actions': [{'action': 'scene.reset'}]}");

    visit(
        url,
        "bo",
        "run_actions",
        "{'view': 'main', 'actions': [{'action': 'visibility.hide', 'targets': ['the cap']}]}");
    assertThat(visit(url, "bo", "get_view", "{}").get("hidden")).isEqualTo(json("['lid', 'base']"));
    assertThat(visit(url, "cy", "get_view", "{}").get("hidden")).isEqualTo(json("['base']"));
    assertThat(call("get_view", "{}").get("hidden")).isEmpty();
    visit(url, "bo", "run_actions", "{'actions': [{'action': 'scene.reset'}]}");
    assertThat(visit(url, "bo", "get_view", "{}").get("hidden")).isEqualTo(json("['base']"));
    JsonNode seen = visit(url, "bo", "get_scene", "{}");
    assertThat(seen.get("bodies")).hasSize(3);
    assertThat(seen.has("outputDir")).isFalse();
  }

  @Test
  void aVisitorCanDoNothingElse() throws Exception {
    String url = call("publish_scene", "{}").path("url").asText();
    Set<String> allowed =
        Set.of("run_actions", "ask_scene", "get_view", "search_scene", "get_scene");
    for (ToolSpec tool : Catalog.offered()) {
      assertThat(visit(url, "bo", tool.name(), "{}").path("code").asText().equals("forbidden"))
          .as(tool.name())
          .isEqualTo(!allowed.contains(tool.name()));
    }
    for (String beyond : List.of("{'atVersion': 1}", "{'include': ['publications']}")) {
      assertThat(visit(url, "bo", "get_scene", beyond).path("code").asText())
          .isEqualTo("forbidden");
    }
    assertThat(download(url).statusCode()).isEqualTo(403);
  }

  @Test
  void aDownloadIsThePublishedVersion() {
    String url = call("publish_scene", "{'allowDownload': true}").path("url").asText();
    call("clear_scene", "{}");
    assertThat(new String(download(url).body(), UTF_8))
        .startsWith("ISO-10303-21")
        .contains("'lid'");
  }

  @Test
  void theLinkIsNowhereOnRecordSurvivesARetryAndCanBeWithdrawn() throws Exception {
    JsonNode published = call("publish_scene", "{'requestId': 'once'}");
    String url = published.path("url").asText();
    assertThat(call("publish_scene", "{'requestId': 'once'}")).isEqualTo(published);
    assertThat(visit(url, "bo", "get_view", "{}").has("camera")).isTrue();
    assertThat(
            call("get_history", "{}").toString()
                + call("get_scene", "{'include': ['publications']}"))
        .contains(published.path("publicationId").asText())
        .doesNotContain(url.substring(url.lastIndexOf('/') + 1));

    call("unpublish_scene", "{'publicationId': " + published.get("publicationId") + "}");
    assertThat(visit(url, "bo", "get_view", "{}").path("code").asText()).isEqualTo("not_found");
  }

  private static String hide(String target) {
    return "{'actions': [{'action': 'visibility.hide', 'targets': ['" + target + "']}]}";
  }

  private JsonNode call(String tool, String arguments) {
    return server.call(scene, tool, json(arguments));
  }

  private HttpResponse<byte[]> download(String url) {
    return server.get(URI.create(url).getPath() + "/download?format=step");
  }

  static JsonNode visit(String url, String visitor, String tool, String arguments)
      throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url + "/tools/" + tool + "?visitor=" + visitor))
            .POST(HttpRequest.BodyPublishers.ofString(json(arguments).toString()))
            .build();
    return Json.read(
        HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray()).body(), JsonNode.class);
  }

  private static JsonNode json(String singleQuoted) {
    return Json.read(singleQuoted.replace('\'', '"').getBytes(UTF_8), JsonNode.class);
  }
}
