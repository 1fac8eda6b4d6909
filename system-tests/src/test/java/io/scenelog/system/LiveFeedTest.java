package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.net.URI;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveFeedTest {
  private static final ServerProcess SERVER = ServerProcess.shared();
  private static final String LONG_TEXT = "word ".repeat(3900);
  private static final String TWO_BODIES =
      "scene.add(box(1, 2, 3), {id: 'a'}); scene.add(sphere(2), {id: 'b'})";
  private static final List<?> HIDE_A =
      List.of(Map.of("action", "visibility.hide", "targets", List.of("a")));

  private final String scene = "live-" + UUID.randomUUID();
  private final String base = "/api/scenes/" + scene;

  @BeforeEach
  void makeTwoBodies() {
    call("execute_script", Map.of("code", TWO_BODIES, "scriptId", "secret-source"));
  }

  @Test
  void aPageGetsASnapshotAndThenOnlyWhatChanged() throws Exception {
    try (var page = new OpenPage(SERVER, base + "/live")) {
      JsonNode snapshot = page.next("type");
      assertThat(snapshot.path("type").asText()).isEqualTo("snapshot");
      assertThat(ids(snapshot)).containsExactly("a", "b");
      assertThat(snapshot.has("items")).isFalse();

      call("set_appearance", Map.of("bodyId", "b", "name", "Ball"));
      JsonNode change = page.next("bodies");
      assertThat(ids(change)).containsExactly("b");
      assertThat(change.has("view")).isFalse();
      assertThat(change.at("/activity/0/actor").asText()).isEqualTo("tester");
      assertThat(change.at("/activity/0/names/0").asText()).isEqualTo("Ball");

      call("run_actions", Map.of("actions", HIDE_A));
      assertThat(page.next("view").path("view").fieldNames())
          .toIterable()
          .containsExactly("visibility");

      call("remove_body", Map.of("bodyId", "a"));
      assertThat(page.next("removedBodies").at("/removedBodies/0"))
          .isEqualTo(snapshot.at("/bodies/0/key"));
    }
  }

  @Test
  void anOperationIsAppliedOnlyWhenAPageSaysSo() throws Exception {
    try (var page = new OpenPage(SERVER, base + "/live")) {
      page.next("heading");
      page.send(Map.of("type", "applied", "revision", 99));
      assertThat(acknowledgement(100).path("status").asText()).isEqualTo("pending");

      var waiting = CompletableFuture.supplyAsync(() -> acknowledgement(20_000));
      page.next(update -> update.path("revision").asInt() == 2);
      page.send(Map.of("type", "applied", "revision", 2));
      assertThat(waiting.join().path("status").asText()).isEqualTo("applied");

      waiting = CompletableFuture.supplyAsync(() -> acknowledgement(20_000));
      page.next(update -> update.path("revision").asInt() == 3);
      page.send(Map.of("type", "failed", "revision", 3, "reason", "No graphics."));
      assertThat(waiting.join().path("reason").asText()).isEqualTo("No graphics.");
    }
    Waiting.until(
        "the page to have left",
        Duration.ofSeconds(20),
        () -> call("get_view", Map.of()).path("viewers").asInt() == 0);
  }

  @Test
  void pagesKnowOfEachOtherButFollowTheirOwnViews() throws Exception {
    try (var ada = new OpenPage(SERVER, base + "/live?actor=Ada");
        var zoe = new OpenPage(SERVER, base + "/live?actor=Zo%C3%AB&view=mine")) {
      zoe.next("heading");
      JsonNode both = ada.next(update -> update.path("people").size() == 2);
      assertThat(both.path("people").findValuesAsText("actor"))
          .containsExactlyInAnyOrder("Ada", "Zoë");

      call("run_actions", Map.of("actions", HIDE_A));
      assertThat(zoe.next("activity").has("view")).isFalse();
      assertThat(ada.next("view").at("/view/visibility/exceptions")).hasSize(1);
    }
  }

  @Test
  void aPageThatStopsReadingHoldsNobodyUpAndThenStartsAfresh() throws Exception {
    // These make a snapshot that is larger than what the network's buffers hold.
    for (int batch = 0; batch < 3; batch++) {
      var groups = new ArrayList<Map<String, ?>>();
      for (int i = 0; i < 180; i++) {
        String name = "group " + batch + " " + i;
        groups.add(Map.of("name", name, "bodyIds", List.of("a"), "description", LONG_TEXT));
      }
      call("describe_parts", Map.of("groups", groups));
    }
    try (var slow = new OpenPage(SERVER, base + "/live");
        var quick = new OpenPage(SERVER, base + "/live")) {
      quick.next("heading");
      try (var callers = Executors.newFixedThreadPool(16)) {
        for (int i = 0; i < 550; i++) {
          callers.execute(() -> call("get_scene", Map.of("limit", 1)));
        }
      }
      call("set_appearance", Map.of("bodyId", "a", "name", "Last"));
      quick.next(update -> update.at("/bodies/0/name").asText().equals("Last"));

      slow.next("heading");
      JsonNode afresh = slow.next("bodies");
      assertThat(afresh.path("type").asText()).isEqualTo("snapshot");
      assertThat(afresh.at("/bodies/0/name").asText()).isEqualTo("Last");
    }
  }

  @Test
  void aMeshIsServedOnlyForAShapeThatTheSceneHasOrHad() throws Exception {
    String shape = lastShape();
    call("clear_scene", Map.of());
    HttpResponse<byte[]> mesh = SERVER.get(base + "/meshes/" + shape);
    assertThat(mesh.body()).startsWith("SLD1".getBytes(UTF_8));
    assertThat(mesh.headers().firstValue("Cache-Control").orElseThrow())
        .contains("private", "immutable");

    byte[] upload = "{}".getBytes(UTF_8);
    SERVER.upload(scene, "notes.json", upload);
    assertThat(
            List.of(
                base + "-other/meshes/" + shape,
                base + "/blobs/" + shape,
                base + "/blobs/" + BlobHash.of(upload).hex()))
        .allSatisfy(path -> assertThat(SERVER.get(path).statusCode()).isEqualTo(404));
  }

  @Test
  void aLinkShowsItsOwnVersionAloneUntilItIsWithdrawn() throws Exception {
    String published = lastShape();
    JsonNode publication = call("publish_scene", Map.of());
    String link = URI.create(publication.path("url").asText()).getPath();
    try (var visitor = new OpenPage(SERVER, link + "/live?visitor=v")) {
      JsonNode snapshot = visitor.next("heading");
      assertThat(snapshot.path("people")).isEmpty();
      assertThat(snapshot.has("activity")).isFalse();
      call("execute_script", Map.of("code", "scene.add(torus(9, 2), {id: 'later'})"));
      assertThat(SERVER.get(link + "/meshes/" + published).statusCode()).isEqualTo(200);
      assertThat(SERVER.get(link + "/meshes/" + lastShape()).statusCode()).isEqualTo(404);

      call("unpublish_scene", Map.of("publicationId", publication.path("publicationId")));
      JsonNode next =
          visitor.next(
              update -> update.has("bodies") || update.has("activity") || update.has("closed"));
      assertThat(next.path("closed").asInt()).isEqualTo(4403);
    }
    assertThat(SERVER.get(link + "/meshes/" + published).statusCode()).isEqualTo(404);
    try (var late = new OpenPage(SERVER, link + "/live?visitor=v")) {
      assertThat(late.next(_ -> true).path("closed").asInt()).isEqualTo(4403);
    }
  }

  @Test
  void whatIsNoPageIsTurnedAwayWithAReason() throws Exception {
    assertThatThrownBy(
            () -> new OpenPage(SERVER, base + "/live", "Origin", "http://elsewhere.example"))
        .cause()
        .isInstanceOfSatisfying(
            WebSocketHandshakeException.class,
            refused -> assertThat(refused.getResponse().statusCode()).isEqualTo(403));
    assertThat(SERVER.get(base + "/live").statusCode()).isEqualTo(400);
    try (var misnamed = new OpenPage(SERVER, "/api/scenes/%21/live");
        var babbling = new OpenPage(SERVER, base + "/live")) {
      assertThat(misnamed.next("closed").path("reason").asText()).contains("scene's name");
      babbling.next("heading");
      babbling.send(List.of("hello"));
      assertThat(babbling.next("closed").path("reason").asText()).contains("revision");
    }
  }

  private JsonNode call(String tool, Map<String, ?> arguments) {
    return SERVER.call(scene, tool, arguments);
  }

  private JsonNode acknowledgement(int waitMs) {
    return call("run_actions", Map.of("actions", HIDE_A, "waitMs", waitMs)).path("acknowledgement");
  }

  private String lastShape() throws InterruptedException {
    try (var page = new OpenPage(SERVER, base + "/live")) {
      return BlobHash.parse(page.next("bodies").findValuesAsText("blob").getLast()).hex();
    }
  }

  private static List<String> ids(JsonNode update) {
    return update.path("bodies").findValuesAsText("id");
  }
}
