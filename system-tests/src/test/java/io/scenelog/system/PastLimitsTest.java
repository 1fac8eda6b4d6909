package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Going past a limit is refused with that limit's figure, by a server with little memory, and each
 * time the scene stays as it was.
 */
class PastLimitsTest {
  private static final Duration QUICKLY = Duration.ofSeconds(30);
  private static final String SCENE = "kept";
  private static final String TOOLS = "/api/scenes/" + SCENE + "/tools/";

  private static ServerProcess server;
  private static Oversized files;
  private static JsonNode before;

  @BeforeAll
  static void start() {
    server = ServerProcess.startWithHeap("256m");
    files = new Oversized(server.workspace());
    server.call(SCENE, "execute_script", Map.of("code", "scene.add(box(1, 2, 3), {id: 'a'})"));
    before = server.call(SCENE, "get_scene", Map.of());
  }

  @AfterEach
  void nothingIsLost() {
    assertThat(server.call(SCENE, "get_scene", Map.of())).isEqualTo(before);
    assertThat(server.log()).doesNotContain("ERROR");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aRequestIsRefusedOnItsHeaders() throws IOException {
    assertThat(statusOnHeaders("PUT /api/scenes/kept/files/a.stl", Limits.FILE_BYTES + 1))
        .contains("413");
    assertThat(statusOnHeaders("POST " + TOOLS + "get_scene", Limits.REQUEST_BYTES + 1))
        .contains("413");
    assertThat(statusOnHeaders("POST /mcp", Limits.REQUEST_BYTES + 1)).contains("413");
    assertThat(
            statusOnHeaders("PUT /api/archive", Files.getFileStore(server.data()).getTotalSpace()))
        .contains("503");
  }

  @Test
  void aCallThatIsTooDeepOrHasTooManyValues() {
    Object deep =
        Stream.<Object>iterate(1, List::of).skip(Limits.REQUEST_DEPTH).findFirst().orElseThrow();
    refused("get_scene", Map.of("a", deep), "too_large", Limits.REQUEST_DEPTH);
    refused(
        "get_scene",
        Map.of("a", Collections.nCopies(Limits.REQUEST_TOKENS, Map.of())),
        "too_large",
        Limits.REQUEST_TOKENS);
  }

  @Test
  void anArgumentThatIsTooLongOrTooLarge() {
    tooLong("execute_script", "code", Limits.SCRIPT_CHARACTERS);
    tooLong("execute_script", "description", Limits.DESCRIPTION_CHARACTERS);
    tooLong("remove_body", "bodyId", Limits.ID_CHARACTERS);
    tooLong("publish_scene", "title", Limits.NAME_CHARACTERS);
    tooLong("ask_scene", "text", Limits.SENTENCE_CHARACTERS);
    tooLong("import_file", "inputPath", Limits.PATH_CHARACTERS);
    tooMuch("execute_script", Map.of(), "timeoutSeconds", Limits.SCRIPT_SECONDS);
    tooMuch("render_preview", Map.of(), "width", Limits.PREVIEW_PIXELS);
    tooMuch("get_history", Map.of(), "limit", Limits.LARGEST_PAGE);
    tooMuch("reconstruct_get_graph", Map.of(), "limit", Limits.GRAPH_PAGE);
    tooMuch("analyze_clearance", Map.of(), "limit", Limits.LISTED_PAIRS);
    tooMuch("search_scene", Map.of("query", "a"), "limit", Limits.PASSAGES);
    tooMuch("ask_scene", Map.of("text", "a"), "waitMs", Limits.WAIT_MILLISECONDS);
    refused(
        "render_preview",
        Map.of("viewpoints", Collections.nCopies(Limits.PREVIEW_PANELS + 1, "top")),
        "invalid_argument",
        Limits.PREVIEW_PANELS);
    refused(
        "describe_parts",
        Map.of(
            "parts",
            List.of(
                Map.of("bodyId", "a", "aliases", Collections.nCopies(Limits.ALIASES + 1, "b")))),
        "invalid_argument",
        Limits.ALIASES);
  }

  @Test
  void tooManyActionsOrTooLongACallout() {
    refused(
        "run_actions",
        Map.of("actions", Collections.nCopies(Limits.ACTIONS + 1, Map.of("action", "scene.reset"))),
        "invalid_argument",
        Limits.ACTIONS);
    var callout =
        Map.of(
            "action",
            "callout.set",
            "targets",
            List.of("a"),
            "value",
            "a".repeat(Limits.CALLOUT_CHARACTERS + 1));
    refused(
        "run_actions",
        Map.of("actions", List.of(callout)),
        "invalid_argument",
        Limits.CALLOUT_CHARACTERS);
  }

  @Test
  void aCrowdOfBodiesThatIsNamedTooOftenOrHasTooManyPairs() throws IOException {
    server.call("crowd", "import_file", Map.of("inputPath", files.nestedThreeMf(2, 38)));
    List<String> ids =
        server
            .call("crowd", "get_scene", Map.of("limit", Limits.CALLOUTS + 1))
            .path("bodies")
            .findValuesAsText("id");
    var callouts =
        ids.stream()
            .map(id -> Map.of("action", "callout.set", "targets", List.of(id), "value", "a"))
            .toList();
    refusedIn("crowd", "run_actions", Map.of("actions", callouts), "too_large", Limits.CALLOUTS);
    var hideAll = Map.of("action", "visibility.hide", "targets", List.of("everything"));
    refusedIn(
        "crowd",
        "run_actions",
        Map.of("actions", Collections.nCopies(Limits.ACTIONS, hideAll)),
        "too_large",
        Limits.TARGETS);
    refusedIn("crowd", "analyze_clearance", Map.of(), "too_large", Limits.NEAR_PAIRS);
  }

  @Test
  void anAnimationThatIsTooLong() {
    var track =
        Map.of(
            "targets",
            List.of("a"),
            "keyframes",
            List.of(Map.of("time", Limits.ANIMATION_SECONDS + 1)));
    refused(
        "define_animation",
        Map.of("name", "slow", "tracks", List.of(track)),
        "invalid_argument",
        Limits.ANIMATION_SECONDS);
  }

  @Test
  void anAnimationThatNeedsTooManyKeyframesInAFile() {
    server.call("spun", "execute_script", Map.of("code", "scene.add(box(1, 2, 3), {id: 'a'})"));
    var turns = Map.of("axis", List.of(0, 0, 1), "degrees", 180L * Limits.KEYFRAMES_IN_FILE);
    var track =
        Map.of(
            "targets", List.of("a"), "keyframes", List.of(Map.of("time", 1000, "rotate", turns)));
    server.call("spun", "define_animation", Map.of("name", "spin", "tracks", List.of(track)));
    refusedIn(
        "spun", "export_scene", Map.of("format", "glb"), "too_large", Limits.KEYFRAMES_IN_FILE);
  }

  @Test
  void tooManyMessagesInABatch() throws IOException, InterruptedException {
    var ping = Map.of("jsonrpc", "2.0", "id", 1, "method", "ping");
    HttpRequest batch =
        HttpRequest.newBuilder(server.address().resolve("/mcp"))
            .header("Content-Type", "application/json")
            .POST(
                HttpRequest.BodyPublishers.ofString(
                    Json.text(Collections.nCopies(Limits.MCP_BATCH + 1, ping))))
            .build();
    try (HttpClient http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
      assertThat(http.send(batch, HttpResponse.BodyHandlers.ofString()).body())
          .contains("\"error\"", "1 to " + Limits.MCP_BATCH);
    }
  }

  @Test
  void aScriptThatAsksForTooMuch() {
    script("box(1, 1, 1).linearPattern([2, 0, 0], %d)", Limits.PATTERN_COPIES);
    script("helix(5, 1, %d)", Limits.TURNS);
    refused(
        "execute_script",
        Map.of("code", "scene.remove('a'); for (;;) {}", "timeoutSeconds", 1),
        "deadline_exceeded",
        1);
  }

  @Test
  void aModelThatIsTooLarge() throws IOException {
    model(files.sparse("a.stl", "", Limits.FILE_BYTES + 1), Limits.FILE_BYTES >> 20);
    model(files.threeMfClaiming((int) Limits.UNPACKED_BYTES + 1), Limits.UNPACKED_BYTES >> 20);
    model(files.nestedThreeMf(3, 100), Limits.BODIES);
    model(files.nestedThreeMf(Limits.TREE_DEPTH + 2, 2), Limits.TREE_DEPTH);
    model(files.gltfOfTriangles(Limits.TRIANGLES + 1), Limits.TRIANGLES);
    model(files.gltfOfDepth(Limits.GLTF_DEPTH + 1), Limits.GLTF_DEPTH);
    model(
        files.text("a.obj", "v 0 0 0\nf" + " 1".repeat(Limits.POLYGON_CORNERS + 1)),
        Limits.POLYGON_CORNERS);
    String libraries =
        IntStream.rangeClosed(0, Limits.REFERENCED_FILES)
            .mapToObj(n -> "mtllib " + n + "\n")
            .collect(Collectors.joining());
    model(files.text("a.obj", libraries), Limits.REFERENCED_FILES);
  }

  @Test
  void aLineThatWouldFillTheServersMemoryIsLeftToTheWorker() throws IOException {
    refused(
        "import_file",
        Map.of("inputPath", files.sparse("line.obj", "v", 150 << 20)),
        "unreadable_file",
        1);
  }

  @Test
  void aDocumentOrASessionThatIsTooLarge() throws IOException {
    document(files.sparse("a.html", "", Limits.DOCUMENT_BYTES + 1), Limits.DOCUMENT_BYTES >> 20);
    document(
        files.sparse("a.txt", "", 4L * Limits.DOCUMENT_CHARACTERS + 4), Limits.DOCUMENT_CHARACTERS);
    document(files.pdfClaiming(Limits.DOCUMENT_PAGES + 1), Limits.DOCUMENT_PAGES);
    refused(
        "reconstruct_import_session",
        Map.of("path", files.sparse("a.json", "", Limits.SESSION_BYTES + 1)),
        "too_large",
        Limits.SESSION_BYTES >> 20);
    refused(
        "reconstruct_import_session",
        Map.of(
            "path", files.text("a.json", "{\"a\": [" + "0,".repeat(Limits.SESSION_TOKENS) + "0]}")),
        "too_large",
        Limits.SESSION_TOKENS);
  }

  @Test
  void anActorWithTooManyCallsIsBusyOnEveryRouteWhileOthersGoOn() throws IOException {
    var stalled = new ArrayList<Socket>();
    try {
      // A poll may hold the place that an upload wanted, so there are more uploads than places.
      Waiting.until(
          "the actor to be busy",
          QUICKLY,
          () -> {
            IntStream.range(0, 64)
                .forEach(_ -> stalled.add(sendHeaders("PUT /api/scenes/stalled/files/a", 1)));
            return stalled.size() > Limits.CALLS_OF_AN_ACTOR
                && server.send(SCENE, "local", "get_scene", Map.of()).status() == 429;
          });
      assertThat(server.get("/api/scenes/kept/versions/1").statusCode()).isEqualTo(429);
      assertThat(
              server.get("/api/scenes/kept/regions?session=a").headers().firstValue("Retry-After"))
          .contains("1");
      assertThat(server.send(SCENE, "other", "get_scene", Map.of()).status()).isEqualTo(200);
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
    Waiting.until(
        "the places to be free",
        QUICKLY,
        () -> server.get("/api/scenes/kept/versions/1").statusCode() == 200);
  }

  private static void model(String file, long limit) {
    refused("import_file", Map.of("inputPath", file), "too_large", limit);
  }

  private static void document(String file, long limit) {
    refused("attach_document", Map.of("inputPath", file), "too_large", limit);
  }

  private static void script(String call, int limit) {
    refused(
        "execute_script",
        Map.of("code", "scene.remove('a'); " + call.formatted(limit + 1)),
        "script_failed",
        limit);
  }

  private static void tooLong(String tool, String argument, int limit) {
    refused(tool, Map.of(argument, "a".repeat(limit + 1)), "invalid_argument", limit);
  }

  private static void tooMuch(String tool, Map<String, ?> others, String argument, int limit) {
    var arguments = new HashMap<String, Object>(others);
    arguments.put(argument, limit + 1);
    refused(tool, arguments, "invalid_argument", limit);
  }

  private static void refused(String tool, Object arguments, String code, long figure) {
    refusedIn(SCENE, tool, arguments, code, figure);
  }

  private static void refusedIn(
      String scene, String tool, Object arguments, String code, long figure) {
    JsonNode problem =
        org.junit.jupiter.api.Assertions.assertTimeoutPreemptively(
            QUICKLY, () -> server.send(scene, "tester", tool, arguments).body());
    assertThat(problem.path("code").asText()).as("%s", problem).isEqualTo(code);
    assertThat(problem.path("detail").asText().replace(",", ""))
        .containsPattern("\\b" + figure + "\\b");
  }

  private static String statusOnHeaders(String request, long bytes) throws IOException {
    try (Socket socket = sendHeaders(request, bytes)) {
      return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }
  }

  private static Socket sendHeaders(String request, long bytes) {
    try {
      var socket = new Socket(server.address().getHost(), server.address().getPort());
      socket.setSoTimeout((int) QUICKLY.toMillis());
      socket
          .getOutputStream()
          .write(
              (request + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + bytes + "\r\n\r\n")
                  .getBytes(UTF_8));
      return socket;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
