package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.sun.net.httpserver.HttpServer;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import io.scenelog.gateway.access.AccessRole;
import io.scenelog.gateway.access.Grant;
import io.scenelog.gateway.access.Tokens;
import io.scenelog.gateway.call.Caller;
import io.scenelog.testkit.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Every tool and route, with every role, on a server that also trusts a mock OIDC provider. */
class AccessTest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final String HASH = "0".repeat(64);
  private static final Map<String, String> TOKENS = new LinkedHashMap<>();
  private static HttpServer provider;
  private static RsaJsonWebKey providerKey;
  private static ServerProcess server;

  @BeforeAll
  static void start() throws Exception {
    providerKey = RsaJwkGenerator.generateJwk(2048);
    providerKey.setKeyId("k");
    provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    serve(
        "/.well-known/openid-configuration",
        Json.text(Map.of("issuer", issuer(), "jwks_uri", issuer() + "/keys")));
    serve("/keys", new JsonWebKeySet(providerKey).toJson());
    provider.start();
    server = ServerProcess.start("--auth", "--oidc-issuer", issuer(), "--oidc-audience", "cad");
    TOKENS.put("admin", server.launcher().run("token", "admin", "--role", "admin").out().strip());
    TOKENS.put("editor", issue("editor", AccessRole.EDITOR, List.of(), 3600));
    TOKENS.put("viewer", issue("viewer", AccessRole.VIEWER, List.of(), 3600));
    TOKENS.put("outsider", issue("outsider", AccessRole.ADMIN, List.of("team-*"), 3600));
  }

  @AfterAll
  static void stop() {
    server.close();
    provider.stop(0);
  }

  @Test
  void everyToolIsClosedToStrangersAndOutsidersAndEveryWriteToViewers() {
    for (ToolSpec tool : Catalog.offered()) {
      String path = "/api/scenes/s/tools/" + tool.name();
      boolean sceneless = Set.of("list_scenes", "get_api_reference").contains(tool.name());
      // The unknown argument stops a call that has passed the check.
      assertThat(verdicts("POST", path, "{\"unknown\": 1}"))
          .as(tool.name())
          .containsExactly(401, 400, 400, tool.writes() ? 403 : 400, sceneless ? 400 : 403);
    }
  }

  @Test
  void everyRouteThatShowsASceneAsksForAToken() {
    var expected = new LinkedHashMap<String, List<Integer>>();
    expected.put("PUT /api/scenes/s/files/a.txt", List.of(401, 200, 200, 403, 403));
    expected.put("GET /api/scenes/s/files/a.txt", List.of(401, 200, 200, 200, 403));
    expected.put("GET /api/scenes/s/meshes/" + HASH, List.of(401, 404, 404, 404, 403));
    expected.put("GET /api/scenes/s/blobs/" + HASH, List.of(401, 404, 404, 404, 403));
    expected.put("GET /api/scenes/s/versions/0", List.of(401, 200, 200, 200, 403));
    expected.put("GET /api/scenes/s/regions?session=a", List.of(401, 404, 404, 404, 403));
    expected.put("GET /api/account", List.of(401, 200, 200, 200, 200));
    expected.put("GET /api/scenes/s/live", List.of(401, 400, 400, 400, 403));
    expected.put("GET /api/scenes/s/calls", List.of(401, 200, 200, 200, 403));
    expected.put("POST /api/verify", List.of(401, 200, 403, 403, 403));
    expected.put("GET /api/archive", List.of(401, 200, 403, 403, 403));
    expected.put("PUT /api/archive", List.of(401, 422, 403, 403, 403));
    expected.put("GET /q/metrics", List.of(401, 200, 403, 403, 403));
    expected.put("GET /q/./metrics/", List.of(401, 200, 403, 403, 403));
    expected.put("GET /q/health/ready", List.of(200, 200, 200, 200, 200));
    expected.forEach(
        (route, statuses) ->
            assertThat(verdicts(route.split(" ", 2)[0], route.split(" ", 2)[1], "text"))
                .as(route)
                .isEqualTo(statuses));
    assertThat(verdicts("POST", "/mcp", "{}").getFirst()).isEqualTo(401);
  }

  @Test
  void aSecondSceneAndTheListOfScenesAreHeldToTheToken() {
    call("editor", "secret", "clear_scene", "{}");
    call("outsider", "team-a", "clear_scene", "{}");
    assertThat(call("outsider", "team-a", "merge_scene", "{\"fromScene\": \"secret\"}"))
        .contains("forbidden");
    assertThat(call("outsider", "team-a", "fork_scene", "{\"newScene\": \"elsewhere\"}"))
        .contains("forbidden");
    assertThat(
            call(
                "outsider",
                "team-a",
                "fork_scene",
                "{\"newScene\": \"team-b\", \"fromScene\": \"secret\"}"))
        .contains("forbidden");
    assertThat(call("outsider", "default", "list_scenes", "{}"))
        .contains("team-a")
        .doesNotContain("secret");
    String overMcp =
        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{\"name\":\"get_scene\",\"arguments\":{\"scene\":\"secret\"}}}";
    assertThat(text(send(TOKENS.get("outsider"), "POST", "/mcp", overMcp)))
        .contains("forbidden", "\"isError\":true");
  }

  @Test
  void aViewerActsOnItsOwnViewAloneAndItsRefusalIsOnRecordUnderTheTokensName() {
    String reset = "{\"actions\": [{\"action\": \"scene.reset\"}]%s}";
    assertThat(call("viewer", "views", "run_actions", reset.formatted(", \"view\": \"viewer\"")))
        .contains("operations");
    assertThat(call("viewer", "views", "run_actions", reset.formatted(""))).contains("forbidden");
    assertThat(call("admin", "views", "get_history", "{\"limit\": 1}"))
        .contains("\"actor\":\"viewer\"", "\"status\":\"forbidden\"")
        .doesNotContain("impostor");
  }

  @Test
  void pagesOfScenesHoldOnlyThoseOfTheToken() throws IOException {
    List.of("paged-a", "paged-b", "paged-c")
        .forEach(scene -> call("editor", scene, "clear_scene", "{}"));
    TOKENS.put("pager", issue("pager", AccessRole.VIEWER, List.of("paged-a", "paged-c"), 3600));
    try {
      JsonNode first =
          Json.MAPPER.readTree(call("pager", "default", "list_scenes", "{\"limit\": 1}"));
      assertThat(first.findValuesAsText("scene")).containsExactly("paged-a");
      String next = "{\"limit\": 1, \"cursor\": " + first.get("nextCursor") + "}";
      assertThat(call("pager", "default", "list_scenes", next))
          .contains("paged-c")
          .doesNotContain("paged-a", "paged-b", "nextCursor");
    } finally {
      TOKENS.remove("pager");
    }
  }

  @Test
  void aViewerOverwritesItsOwnFileFromTheCommandLine() throws IOException {
    call("editor", "mine", "execute_script", "{\"code\": \"scene.add(box(1, 1, 1), {id: 'a'})\"}");
    Path file = Files.writeString(server.launcher().home().resolve("mine.step"), "old");
    assertThat(
            server
                .launcher()
                .run(
                    "export",
                    "mine.step",
                    "--overwrite",
                    "--scene",
                    "mine",
                    "--token",
                    TOKENS.get("viewer"))
                .err())
        .isEmpty();
    assertThat(file).content().startsWith("ISO-10303-21");
  }

  @Test
  void aSoundTokenIsRefusedOnceItIsTooLong() throws IOException {
    String scenes = "*".repeat(Limits.TOKEN_CHARACTERS * 3 / 4);
    String token = issue("wordy", AccessRole.VIEWER, List.of(scenes), 3600);
    assertThat(token).hasSizeGreaterThan(Limits.TOKEN_CHARACTERS);
    assertThat(text(send(token, "GET", "/api/account", ""))).contains("unauthenticated");
  }

  @Test
  void aViewersExportTakesThePlaceOfNobodys() throws IOException {
    call(
        "editor",
        "release",
        "execute_script",
        "{\"code\": \"scene.add(box(1, 1, 1), {id: 'a'}); scene.add(sphere(1), {id: 'b'})\"}");
    Path released =
        Path.of(
            Json.MAPPER
                .readTree(call("editor", "release", "export_scene", "{}"))
                .get("path")
                .asText());
    String content = Files.readString(released);
    for (String more : List.of("", ", \"outputPath\": \"release.step\"")) {
      JsonNode own =
          Json.MAPPER.readTree(
              call("viewer", "release", "export_scene", "{\"bodyIds\": [\"a\"]" + more + "}"));
      assertThat(
              text(
                  send(
                      TOKENS.get("viewer"),
                      "GET",
                      URI.create(own.get("url").asText()).getRawPath(),
                      "")))
          .startsWith("ISO-10303-21")
          .doesNotContain("SPHERICAL");
    }
    assertThat(released).content().isEqualTo(content);
    assertThat(
            text(send(TOKENS.get("editor"), "GET", "/api/scenes/release/files/release.step", "")))
        .isEqualTo(content);
  }

  @Test
  void aForbiddenCallLeavesOnlyAnExcerptOfItsArguments() throws IOException {
    call("outsider", "graffiti", "execute_script", Json.text(Map.of("code", "x".repeat(5_000))));
    JsonNode id =
        Json.MAPPER.readTree(call("admin", "graffiti", "get_history", "{}")).at("/calls/0/callId");
    assertThat(call("admin", "graffiti", "get_history", "{\"callId\": " + id + "}"))
        .contains("forbidden", "xxx…")
        .hasSizeLessThan(1_000);
  }

  @Test
  void aChallengeSaysWhatIsWrongAndAsksForNoMoreThanAnEditorsScope() throws Exception {
    assertThat(challenge(null))
        .isEqualTo(
            "Bearer scope=\"scenelog:viewer scenelog:editor\", resource_metadata=\"%s/.well-known/oauth-protected-resource/mcp\"",
            server.address());
    assertThat(challenge("nonsense")).startsWith("Bearer error=\"invalid_token\"");
    assertThat(challenge(provided("cad", "openid")))
        .startsWith("Bearer error=\"insufficient_scope\"");
  }

  @Test
  void onlyAnAdminUsesTheWorkspace() throws IOException {
    Files.writeString(server.workspace().resolve("part.step"), "not STEP");
    assertThat(call("editor", "w", "import_file", "{\"inputPath\": \"part.step\"}"))
        .contains("forbidden")
        .doesNotContain(server.workspace().toString());
    assertThat(call("admin", "w", "import_file", "{\"inputPath\": \"part.step\"}"))
        .contains("unreadable_file");
  }

  @Test
  void aTokenThatExpiredOrWasAlteredIsRefusedAndNoTokenIsKept() throws IOException {
    HttpResponse<InputStream> expired =
        send(
            issue("late", AccessRole.ADMIN, List.of(), -5),
            "POST",
            "/api/scenes/s/tools/get_scene",
            "{}");
    assertThat(text(expired)).contains("expired");
    assertThat(expired.headers().firstValue("WWW-Authenticate"))
        .hasValueSatisfying(
            header ->
                assertThat(header)
                    .contains(server.address() + "/.well-known/oauth-protected-resource"));
    String[] viewer = TOKENS.get("viewer").split("\\.", 3);
    assertThat(
            send(
                    viewer[0] + "." + TOKENS.get("admin").split("\\.", 3)[1] + "." + viewer[2],
                    "GET",
                    "/q/metrics",
                    "")
                .statusCode())
        .isEqualTo(401);
    assertThat(server.log() + call("admin", "s", "get_history", "{\"limit\": 1000}"))
        .doesNotContain(viewer[2]);
  }

  @Test
  void aProvidersTokenCountsWithItsAudienceRoleAndScenes() throws Exception {
    assertThat(text(send(null, "GET", "/.well-known/oauth-protected-resource/mcp", "")))
        .contains(issuer(), server.address() + "/mcp");
    TOKENS.put("carol", provided("cad", "openid scenelog:editor"));
    try {
      assertThat(call("carol", "team-c", "clear_scene", "{}")).contains("cleared");
      assertThat(call("carol", "s", "get_scene", "{}")).contains("forbidden");
    } finally {
      TOKENS.remove("carol");
    }
    assertThat(
            send(provided("another", "scenelog:admin"), "GET", "/api/scenes/team-c/calls", "")
                .statusCode())
        .isEqualTo(401);
    assertThat(send(provided("cad", "openid"), "GET", "/api/scenes/team-c/calls", "").statusCode())
        .isEqualTo(403);
  }

  @Test
  void aPublishedLinkNeedsNoTokenUntilItIsWithdrawn() {
    call("editor", "shown", "execute_script", "{\"code\": \"scene.add(box(1, 1, 1), {id: 'a'})\"}");
    JsonNode link =
        Json.read(
            call("editor", "shown", "publish_scene", "{\"title\": \"Shown\"}").getBytes(UTF_8),
            JsonNode.class);
    String path = URI.create(link.get("url").asText()).getPath() + "/tools/get_scene";
    assertThat(send(null, "POST", path, "{}").statusCode()).isEqualTo(200);
    call(
        "editor",
        "shown",
        "unpublish_scene",
        Json.text(Map.of("publicationId", link.get("publicationId"))));
    assertThat(send(null, "POST", path, "{}").statusCode()).isEqualTo(404);
  }

  /** The statuses for a stranger, an admin, an editor, a viewer and an admin of other scenes. */
  private static List<Integer> verdicts(String method, String path, String body) {
    return Stream.concat(Stream.of((String) null), TOKENS.values().stream())
        .map(
            token -> {
              HttpResponse<InputStream> response =
                  send(token, method, path, method.equals("GET") ? "" : body);
              try (var _ = response.body()) {
                return response.statusCode();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            })
        .toList();
  }

  @CanIgnoreReturnValue
  private static String call(String who, String scene, String tool, String arguments) {
    return text(
        send(TOKENS.get(who), "POST", "/api/scenes/" + scene + "/tools/" + tool, arguments));
  }

  private static HttpResponse<InputStream> send(
      String token, String method, String path, String body) {
    var request =
        HttpRequest.newBuilder(URI.create(server.address() + path))
            .header("Scenelog-Actor", "impostor")
            .header("Accept", "application/json, text/event-stream, */*")
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    return HTTP.sendAsync(
            (token == null ? request : request.header("Authorization", "Bearer " + token)).build(),
            HttpResponse.BodyHandlers.ofInputStream())
        .join();
  }

  private static String challenge(String token) {
    return send(token, "POST", "/mcp", "{}").headers().firstValue("WWW-Authenticate").orElseThrow();
  }

  private static String text(HttpResponse<InputStream> response) {
    try (InputStream body = response.body()) {
      return new String(body.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String issue(String name, AccessRole role, List<String> scenes, int seconds)
      throws IOException {
    return new Tokens(Files.readString(server.data().resolve("token.key")).strip())
        .issue(new Caller(name, new Grant(role, scenes, Instant.now().plusSeconds(seconds))));
  }

  private static String provided(String audience, String scope) throws Exception {
    long now = Instant.now().getEpochSecond();
    var token = new JsonWebSignature();
    token.setPayload(
        Json.text(
            Map.of(
                "iss",
                issuer(),
                "aud",
                audience,
                "sub",
                "carol",
                "iat",
                now,
                "exp",
                now + 600,
                "scope",
                scope,
                "scenelog_scenes",
                List.of("team-*"))));
    token.setAlgorithmHeaderValue("RS256");
    token.setKeyIdHeaderValue("k");
    token.setKey(providerKey.getPrivateKey());
    return token.getCompactSerialization();
  }

  private static String issuer() {
    return "http://127.0.0.1:" + provider.getAddress().getPort();
  }

  private static void serve(String path, String json) {
    provider.createContext(
        path,
        exchange -> {
          exchange.getResponseHeaders().add("Content-Type", "application/json");
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream out = exchange.getResponseBody()) {
            out.write(json.getBytes(UTF_8));
          }
        });
  }
}
