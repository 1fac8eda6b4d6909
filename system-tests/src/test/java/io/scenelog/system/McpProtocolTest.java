package io.scenelog.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.mcp.JsonRpc;
import io.scenelog.testkit.ServerProcess;
import io.scenelog.testkit.Waiting;
import java.io.IOException;
import java.io.PrintStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What MCP's specification asks of a server, over HTTP and over stdio. */
class McpProtocolTest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final ServerProcess server = ServerProcess.shared();

  @Test
  void bothTransportsAnswerEachKindOfMessageAlike() throws IOException {
    // What is sent, where to look in the answer, and what is there.
    List<List<String>> rules =
        List.of(
            List.of(
                request("initialize", "{'protocolVersion': '2024-11-05'}"),
                "/result/protocolVersion",
                "2024-11-05"),
            List.of(
                request("initialize", "{'protocolVersion': '1999-01-01'}"),
                "/result/protocolVersion",
                JsonRpc.REVISIONS.getLast()),
            List.of(request("server/discover", "{}"), "/error/code", "-32601"),
            List.of(request("tools/list", "{'cursor': 'a'}"), "/error/code", "-32602"),
            List.of(request("tools/call", "{'name': 'get_scen'}"), "/error/code", "-32602"),
            List.of(
                request("tools/call", "{'name': 'get_scen'}"),
                "/error/data/nearest/0",
                "get_scene"),
            List.of(
                request("tools/call", "{'name': 'get_scene', 'arguments': []}"),
                "/error/code",
                "-32602"),
            List.of(
                request("tools/call", "{'name': 'get_scene', 'arguments': {'limit': 0}}"),
                "/result/isError",
                "true"),
            List.of(
                "[{'jsonrpc': '2.0', 'method': 'a'}, 7, " + request("ping", "{}") + "]",
                "/1/id",
                "1"),
            List.of("[]", "/error/code", "-32600"),
            List.of("{'jsonrpc': '2.0', 'id': 1}", "/error/code", "-32600"),
            List.of("{'jsonrpc': '2.0', 'id': null, 'method': 'ping'}", "/error/code", "-32600"),
            List.of("{'jsonrpc':", "/error/code", "-32700"));
    Process bridge = server.launcher().command(List.of("mcp")).start();
    try (var requests = new PrintStream(bridge.getOutputStream(), true, UTF_8);
        var answers = bridge.inputReader(UTF_8)) {
      for (List<String> rule : rules) {
        requests.println(rule.getFirst().replace('\'', '"'));
        for (String answer : List.of(post(rule.getFirst()).join().body(), answers.readLine())) {
          assertThat(Json.MAPPER.readTree(answer).at(rule.get(1)).asText())
              .as(answer)
              .isEqualTo(rule.get(2));
        }
      }
      requests.println(
          request(
                  "tools/call",
                  "{'name': 'get_scene', 'arguments': {'a': '"
                      + " ".repeat(Limits.REQUEST_BYTES)
                      + "'}}")
              .replace('\'', '"'));
      assertThat(answers.readLine()).contains("too_large");
    } finally {
      bridge.destroyForcibly();
    }
  }

  @Test
  void aClientOfAnotherRevisionIsToldToInitialize() {
    HttpResponse<String> refused =
        post(request("tools/list", "{}"), "MCP-Protocol-Version", "2026-07-28").join();
    assertThat(refused.statusCode()).isEqualTo(400);
    assertThat(refused.body()).contains("initialize", JsonRpc.REVISIONS.getLast());
    assertThat(
            post(request("ping", "{}"), "MCP-Protocol-Version", "2025-06-18").join().statusCode())
        .isEqualTo(200);
  }

  @Test
  void aNotificationOrAResponseIsAcceptedWithNoBody() {
    for (String message :
        List.of(
            "{'jsonrpc': '2.0', 'method': 'notifications/initialized'}",
            "[{'jsonrpc': '2.0', 'id': 1, 'result': {}}]")) {
      assertThat(post(message).join())
          .extracting(HttpResponse::statusCode, HttpResponse::body)
          .containsExactly(202, "");
    }
  }

  @Test
  void aClientCancelsItsOwnRequestAndNobodyElses() {
    String mine = newSession();
    String cancel =
        "{'jsonrpc': '2.0', 'method': 'notifications/cancelled', 'params': {'requestId': 1}}";
    String endless =
        request(
            "tools/call",
            "{'name': 'execute_script', 'arguments': {'scene': 'endless', 'code': 'for (;;) {}', 'timeoutSeconds': 600}}");
    String theirs = newSession();
    var myCall = post(endless, "Mcp-Session-Id", mine);
    var theirCall = post(endless, "Mcp-Session-Id", theirs);
    Waiting.until(
        "the call to end",
        Duration.ofMinutes(1),
        () -> post(cancel, "Mcp-Session-Id", mine).join().statusCode() == 202 && myCall.isDone());
    assertThat(theirCall).isNotDone();
    Waiting.until(
        "the other to end",
        Duration.ofMinutes(1),
        () ->
            post(cancel, "Mcp-Session-Id", theirs).join().statusCode() == 202
                && theirCall.isDone());
    Waiting.until(
        "both to be on record",
        Duration.ofMinutes(1),
        () ->
            server
                    .call("endless", "get_history", Map.of("tool", "execute_script"))
                    .get("calls")
                    .size()
                == 2);
  }

  private String newSession() {
    return post(request("initialize", "{}"))
        .join()
        .headers()
        .firstValue("Mcp-Session-Id")
        .orElseThrow();
  }

  private static String request(String method, String params) {
    return "{'jsonrpc': '2.0', 'id': 1, 'method': '%s', 'params': %s}".formatted(method, params);
  }

  private CompletableFuture<HttpResponse<String>> post(String message, String... headers) {
    var request =
        HttpRequest.newBuilder(server.address().resolve("/mcp"))
            .POST(HttpRequest.BodyPublishers.ofString(message.replace('\'', '"')));
    return HTTP.sendAsync(
        (headers.length == 0 ? request : request.headers(headers)).build(),
        HttpResponse.BodyHandlers.ofString());
  }
}
