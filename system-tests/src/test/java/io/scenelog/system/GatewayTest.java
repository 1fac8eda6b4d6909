package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.Percent;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.testkit.ServerProcess;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatewayTest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final Map<String, String> A_BOX =
      Map.of("code", "scene.add(box(1, 2, 3), {id: 'lid'});");

  private final ServerProcess server = ServerProcess.shared();
  private final String scene = "Víko " + UUID.randomUUID();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GET    | /nowhere                          |                         | 404 | not_found
          GET    | /api/scenes/s/tools/get_scene     |                         | 405 | invalid_argument
          GET    | /mcp                              |                         | 405 | invalid_argument
          POST   | /mcp?tools=scenery                | {}                      | 400 | invalid_argument
          POST   | /api/scenes/s/tools/get_scen      | {}                      | 404 | not_found
          POST   | /api/scenes/s/tools/upload_file   | {}                      | 404 | not_found
          POST   | /api/scenes/s/tools/get_scene     | {"limit":               | 400 | invalid_argument
          POST   | /api/scenes/s/tools/get_scene     | [1]                     | 400 | invalid_argument
          POST   | /api/scenes/s/tools/get_scene     | {"limit":1,"limit":2}   | 400 | invalid_argument
          POST   | /api/scenes/s/tools/get_scene     | {"scene":"other"}       | 400 | invalid_argument
          POST   | /api/scenes/a%2Fb/tools/get_scene | {}                      | 400 | invalid_argument
          PUT    | /api/scenes/s/files/..%2Fa.step   | content                 | 400 | invalid_argument
          GET    | /api/scenes/s/files/none.step     |                         | 404 | not_found
          """)
  void everyErrorIsAProblemWithACode(
      String method, String path, String body, int status, String code) throws Exception {
    assertProblem(send(method, path, body == null ? "" : body), status, code);
  }

  @Test
  void anEmptyBodyMeansNoArguments() throws Exception {
    assertThat(send("POST", "/api/scenes/s/tools/get_scene", "").statusCode()).isEqualTo(200);
  }

  @Test
  void anOversizedCallIsRefused() throws Exception {
    assertProblem(
        send("POST", "/api/scenes/s/tools/get_scene", " ".repeat(2 * Limits.REQUEST_BYTES)),
        413,
        "too_large");
  }

  @Test
  void anotherSitesPageIsTurnedAwayOnEveryRoute() throws Exception {
    for (String path :
        List.of(
            "/", "/mcp", "/q/metrics", "/q/openapi", "/q/health/ready", "/api/scenes/s/files/a")) {
      assertProblem(send("GET", path, "", "Origin", "https://other.example"), 403, "forbidden");
    }
  }

  @Test
  void anUploadComesBackWholeAndAsAnAttachment() {
    byte[] content = new byte[3 * Limits.REQUEST_BYTES];
    new Random(1).nextBytes(content);
    String name = server.upload(scene, "a+b/蓋 \"1\" 100%#?.html", content);

    HttpResponse<byte[]> download =
        server.get("/api/scenes/" + Percent.encode(scene) + "/files/" + Percent.encodePath(name));

    assertThat(Arrays.mismatch(download.body(), content)).isEqualTo(-1);
    assertThat(download.headers().firstValue("X-Content-Type-Options")).contains("nosniff");
    assertThat(download.headers().firstValue("Content-Disposition").orElseThrow())
        .startsWith("attachment;")
        .endsWith("filename*=UTF-8''%E8%93%8B%20%221%22%20100%25%23%3F.html");
  }

  @Test
  void anExportsUrlKeepsGivingThatExport() throws Exception {
    server.call(scene, "execute_script", A_BOX);
    JsonNode first = server.call(scene, "export_scene", Map.of("outputPath", "out/a b.step"));
    Path file = Path.of(first.get("outputPath").asText());
    byte[] written = Files.readAllBytes(file);
    server.call(scene, "set_appearance", Map.of("bodyId", "lid", "name", "Cover"));
    server.call(scene, "export_scene", Map.of("outputPath", "out/a b.step"));

    assertThat(file).content().contains("Cover");
    assertThat(server.get(first.get("url").asText()).body()).isEqualTo(written);
    assertThat(
            server
                .call(scene, "import_file", Map.of("inputPath", file.toString()))
                .get("count")
                .asInt())
        .isOne();
    assertThat(code("other", "import_file", Map.of("inputPath", file.toString())))
        .isEqualTo("forbidden");
  }

  @Test
  void anExportReplacesAUsersFileOnlyWhenToldAndTheScenesOwnNever() throws Exception {
    server.call(scene, "execute_script", A_BOX);
    Path theirs = Files.writeString(server.workspace().resolve(scene + ".step"), "a week of work");

    assertThat(code(scene, "export_scene", Map.of("outputPath", theirs.toString())))
        .isEqualTo("conflict");
    server.call(scene, "export_scene", Map.of("outputPath", theirs.toString(), "overwrite", true));
    assertThat(theirs).content().startsWith("ISO-10303-21");
    for (String own : List.of("manifest.json", "LID.brep")) {
      assertThat(
              code(
                  scene,
                  "export_scene",
                  Map.of("format", "step", "outputPath", own, "overwrite", true)))
          .isEqualTo("conflict");
    }
  }

  @Test
  void aCarriedFileIsFetchedByItsUrlAndLeavesNoCopy() {
    server.call(scene, "execute_script", A_BOX);
    JsonNode made =
        server.call(scene, "export_scene", Map.of("outputPath", OutputName.TO_CARRY + "a.step"));
    assertThat(made.has("path")).isFalse();
    assertThat(server.get(made.get("url").asText()).body())
        .asString(UTF_8)
        .startsWith("ISO-10303-21");
    assertThat(
            Path.of(
                server.call(scene, "get_scene", Map.of()).get("outputDir").asText(),
                OutputName.TO_CARRY))
        .doesNotExist();
  }

  @Test
  void anOrdinaryRelativePathLandsInTheOutputFolder() {
    server.call(scene, "execute_script", A_BOX);
    JsonNode made = server.call(scene, "export_scene", Map.of("outputPath", "carried/a.step"));
    assertThat(Path.of(made.path("path").asText()))
        .endsWithRaw(Path.of("carried/a.step"))
        .isNotEmptyFile();
  }

  @Test
  void aScriptCannotGiveABodyAnEmptyName() {
    Map<String, String> script = Map.of("code", "scene.add(box(1, 1, 1), {id: 'a', name: ' '})");
    assertThat(server.send(scene, "ana", "execute_script", script).body().toString())
        .contains("script_failed", "'a' an empty name");
  }

  @Test
  void aMistypedInputIsAnsweredWithTheNearestUpload() {
    server.upload(scene, "gearbox.step", new byte[1]);
    JsonNode problem =
        server.send(scene, "ana", "import_file", Map.of("inputPath", "gearbx.step")).body();
    assertThat(problem.at("/nearest/0").asText()).isEqualTo("gearbox.step");
  }

  @Test
  void anUploadCannotReferToAFileOutsideTheUploads() {
    String name = server.upload(scene, "a.obj", "mtllib ../a.mtl".getBytes(UTF_8));
    assertThat(code(scene, "import_file", Map.of("inputPath", name))).isEqualTo("forbidden");
  }

  @Test
  void theOfficialClientGetsResultsAndRefusalsAsJsonText() {
    try (McpSyncClient client = connect("/mcp")) {
      JsonNode built =
          mcpCall(
              client, "execute_script", Map.of("scene", scene, "code", A_BOX.get("code")), false);
      assertThat(built.get("version").asInt()).isOne();
      assertThat(
              mcpCall(client, "remove_body", Map.of("scene", scene, "body", "lid"), true)
                  .at("/nearest/0")
                  .asText())
          .isEqualTo("bodyId");

      assertThat(client.listTools().tools())
          .hasSameSizeAs(Catalog.offered())
          .allSatisfy(tool -> assertThat(tool.annotations().readOnlyHint()).isNotNull());
    }
  }

  @Test
  void anMcpAddressChoosesTheToolsAndTheDefaultScene() {
    server.call(scene, "execute_script", A_BOX);
    try (McpSyncClient client = connect("/mcp?tools=inspection&scene=" + Percent.encode(scene))) {
      assertThat(client.listTools().tools())
          .extracting(McpSchema.Tool::name)
          .contains("compute_metrics")
          .doesNotContain("get_scene");
      assertThat(mcpCall(client, "compute_metrics", Map.of(), false).get("volume").asDouble())
          .isCloseTo(6, within(1e-9));
    }
  }

  @Test
  void operatorsSeeEveryToolAndItsLatency() {
    code(scene, "remove_body", Map.of("bodyId", "none"));
    assertThat(new String(server.get("/q/metrics").body(), UTF_8))
        .contains("scenelog_calls_seconds_count{status=\"not_found\",tool=\"remove_body\"");
    JsonNode paths = Json.read(server.get("/q/openapi").body(), JsonNode.class).get("paths");
    assertThat(Catalog.offered())
        .allMatch(tool -> paths.has("/api/scenes/{scene}/tools/" + tool.name()));
  }

  private String code(String inScene, String tool, Object arguments) {
    return server.send(inScene, "ana", tool, arguments).body().path("code").asText();
  }

  private McpSyncClient connect(String endpoint) {
    var transport =
        HttpClientStreamableHttpTransport.builder(server.address().toString())
            .endpoint(endpoint)
            .build();
    McpSyncClient client = McpClient.sync(transport).requestTimeout(Duration.ofMinutes(1)).build();
    assertThat(client.initialize().instructions()).contains("millimetres");
    return client;
  }

  private static JsonNode mcpCall(
      McpSyncClient client, String tool, Map<String, Object> arguments, boolean fails) {
    McpSchema.CallToolResult result =
        client.callTool(McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
    String text = ((McpSchema.TextContent) result.content().getFirst()).text();
    assertThat(result.isError()).as(text).isEqualTo(fails);
    return Json.read(text.getBytes(UTF_8), JsonNode.class);
  }

  private HttpResponse<byte[]> send(String method, String path, String body, String... header)
      throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(server.address().resolve(path))
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    return HTTP.send(
        (header.length == 0 ? request : request.headers(header)).build(),
        HttpResponse.BodyHandlers.ofByteArray());
  }

  private static void assertProblem(HttpResponse<byte[]> response, int status, String code) {
    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(response.headers().firstValue("Content-Type")).contains("application/problem+json");
    JsonNode problem = Json.read(response.body(), JsonNode.class);
    assertThat(problem.get("code").asText()).isEqualTo(code);
    assertThat(problem.get("detail").asText()).isNotBlank();
  }
}
