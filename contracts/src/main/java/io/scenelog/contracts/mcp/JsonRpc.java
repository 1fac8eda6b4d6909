package io.scenelog.contracts.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** MCP's messages, as both the endpoint and the bridge over stdio take and answer them. */
public final class JsonRpc {
  /** The revisions of MCP that are spoken. The newest comes last. */
  public static final List<String> REVISIONS =
      List.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");

  public static final String CANCELLED = "notifications/cancelled";

  public static final int PARSE_ERROR = -32_700;
  public static final int INVALID_REQUEST = -32_600;
  public static final int METHOD_NOT_FOUND = -32_601;
  public static final int INVALID_PARAMS = -32_602;
  public static final int INTERNAL_ERROR = -32_603;

  private static final String VERSION = "2.0";

  public enum Kind {
    REQUEST,
    NOTIFICATION,
    RESPONSE,
    MALFORMED
  }

  private JsonRpc() {}

  public static Kind kindOf(JsonNode message) {
    JsonNode id = message.path("id");
    if (!VERSION.equals(message.path("jsonrpc").textValue())) {
      return Kind.MALFORMED;
    }
    if (!message.path("method").isTextual()) {
      return message.has("result") || message.has("error") ? Kind.RESPONSE : Kind.MALFORMED;
    }
    return id.isMissingNode() ? Kind.NOTIFICATION : isId(id) ? Kind.REQUEST : Kind.MALFORMED;
  }

  /** Revision 2025-03-26 lets a client send several messages as one list. */
  public static boolean isBatch(JsonNode sent) {
    return sent.isArray() && !sent.isEmpty() && sent.size() <= Limits.MCP_BATCH;
  }

  /** Answers a message or a batch. Notifications and responses get no answer. */
  public static CompletableFuture<Optional<JsonNode>> answer(
      JsonNode sent, Function<ObjectNode, CompletableFuture<Optional<JsonNode>>> receiver) {
    Function<JsonNode, CompletableFuture<Optional<JsonNode>>> one =
        message ->
            switch (kindOf(message)) {
              case REQUEST, NOTIFICATION -> receiver.apply((ObjectNode) message);
              case RESPONSE -> CompletableFuture.completedFuture(Optional.empty());
              case MALFORMED -> CompletableFuture.completedFuture(Optional.of(malformed(message)));
            };
    if (!isBatch(sent)) {
      return one.apply(sent);
    }
    var answers = sent.valueStream().map(one).toList();
    return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
        .thenApply(
            _ -> {
              ArrayNode all = Json.MAPPER.createArrayNode();
              answers.forEach(answer -> answer.join().ifPresent(all::add));
              return all.isEmpty() ? Optional.empty() : Optional.of(all);
            });
  }

  public static ObjectNode result(JsonNode id, JsonNode result) {
    return answerTo(id).set("result", result);
  }

  public static ObjectNode error(@Nullable JsonNode id, int code, String message) {
    ObjectNode answer = answerTo(id);
    answer.putObject("error").put("code", code).put("message", message);
    return answer;
  }

  /** With the failure's code and facts as its data. */
  public static ObjectNode error(@Nullable JsonNode id, int code, Failure failure) {
    ObjectNode answer = error(id, code, failure.detail());
    answer.withObjectProperty("error").set("data", failure.problem());
    return answer;
  }

  private static ObjectNode malformed(JsonNode message) {
    return error(
        message.get("id"),
        INVALID_REQUEST,
        new Failure(
            ErrorCode.INVALID_ARGUMENT,
            "Send a JSON-RPC 2.0 message, with a method, and an id that is a string or a whole number; or a list of 1 to %d of them."
                .formatted(Limits.MCP_BATCH)));
  }

  private static boolean isId(JsonNode id) {
    return id.isTextual() || id.isInt() || id.isLong();
  }

  private static ObjectNode answerTo(@Nullable JsonNode id) {
    return Json.MAPPER
        .createObjectNode()
        .put("jsonrpc", VERSION)
        .set("id", id != null && isId(id) ? id : null);
  }
}
