package io.scenelog.app.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.app.client.Courier;
import io.scenelog.app.client.Progress;
import io.scenelog.app.client.Remote;
import io.scenelog.app.shell.Exit;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.mcp.JsonRpc;
import io.scenelog.contracts.schema.Excerpt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Passes one client's requests to the server, under a name of that client's own. */
final class Relay {
  private static final int CLIENT_NAME_CHARACTERS = 40;
  private static final Pattern MANUAL_OR_PICTURE =
      Pattern.compile("(?i).*\\.(pdf|md|markdown|txt|html?|json|png)");

  private final LocalServer local;
  private final SceneName defaultScene;
  private final String query;
  private volatile Remote remote;

  Relay(Remote remote, SceneName defaultScene, String query) {
    this.local = new LocalServer(remote);
    this.remote = remote;
    this.defaultScene = defaultScene;
    this.query = query;
  }

  /** Starts the server while the client is still introducing itself. */
  void warmUp() {
    try {
      local.ensureRunning();
    } catch (IOException | Refusal e) {
      Exit.explain(e);
    }
  }

  /**
   * What needs no server is answered here, so that a client never gives up on one that is starting.
   */
  Optional<JsonNode> ownAnswer(ObjectNode request) {
    JsonNode id = request.path("id");
    String method = request.path("method").asText();
    return switch (method) {
      case "tools/list", "tools/call" -> Optional.empty();
      case "initialize" -> Optional.of(initialize(request));
      case "ping" -> Optional.of(JsonRpc.result(id, Json.MAPPER.createObjectNode()));
      default ->
          Optional.of(
              JsonRpc.error(
                  id, JsonRpc.METHOD_NOT_FOUND, "Method not found: " + Excerpt.of(method)));
    };
  }

  private ObjectNode initialize(ObjectNode request) {
    JsonNode parameters = request.path("params");
    remote = remote.byDefaultAs(actorFor(parameters.path("clientInfo").path("name").asText("mcp")));
    return JsonRpc.result(
        request.path("id"), Handshake.answer(parameters.path("protocolVersion").asText()));
  }

  /** Never throws: every request gets an answer. */
  ObjectNode answer(ObjectNode request) {
    JsonNode id = request.path("id");
    boolean toolCall = request.path("method").asText().equals("tools/call");
    try {
      local.ensureRunning();
      return toolCall ? callTool(request) : remote.mcp(query, request);
    } catch (IOException | RuntimeException thrown) {
      Failure failure =
          Exit.failureBehind(thrown)
              .orElseGet(() -> new Failure(ErrorCode.INTERNAL, "The bridge failed: " + thrown));
      return toolCall
          ? JsonRpc.result(id, failed(failure))
          : JsonRpc.error(id, JsonRpc.INTERNAL_ERROR, failure);
    }
  }

  private ObjectNode callTool(ObjectNode request) throws IOException {
    if (request.path("params") instanceof ObjectNode parameters
        && !parameters.hasNonNull("arguments")) {
      parameters.putObject("arguments");
    }
    if (!(request.path("params").path("arguments") instanceof ObjectNode arguments)) {
      return remote.mcp(query, request);
    }
    if (!arguments.hasNonNull("scene")) {
      arguments.put("scene", defaultScene.value());
    }
    var courier =
        new Courier(
            remote,
            new SceneName(arguments.path("scene").asText()),
            Relay::isCadOrManual,
            Progress.silent());
    courier.send(request.path("params").path("name").asText(), arguments);
    ObjectNode answer = remote.mcp(query, request);
    if (courier.expectsFile()
        && answer.path("result") instanceof ObjectNode result
        && !result.path("isError").asBoolean()) {
      fetch(courier, result);
    }
    return answer;
  }

  private static void fetch(Courier courier, ObjectNode result) throws IOException {
    ObjectNode first = (ObjectNode) result.path("content").path(0);
    ObjectNode value = (ObjectNode) Json.MAPPER.readTree(first.path("text").asText());
    courier.fetch(value);
    first.put("text", Json.text(value));
    if (result.has("structuredContent")) {
      result.set("structuredContent", value);
    }
  }

  /**
   * An agent chooses these paths, so the user's keys and start-up files must be out of its reach.
   */
  private static boolean isCadOrManual(Path file) {
    String name = String.valueOf(file.getFileName());
    return !name.startsWith(".")
        && (FileFormat.declaredBy(name).isPresent() || MANUAL_OR_PICTURE.matcher(name).matches());
  }

  private static ObjectNode failed(Failure failure) {
    ObjectNode result = Json.MAPPER.createObjectNode().put("isError", true);
    result
        .putArray("content")
        .addObject()
        .put("type", "text")
        .put("text", Json.text(failure.problem()));
    return result;
  }

  private static String actorFor(String client) {
    String plain = client.strip().replaceAll("[^A-Za-z0-9._-]+", "-");
    String suffix = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()).substring(2);
    return plain.substring(0, Math.min(plain.length(), CLIENT_NAME_CHARACTERS)) + "-" + suffix;
  }
}
