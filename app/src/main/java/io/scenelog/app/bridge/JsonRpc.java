package io.scenelog.app.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import org.jspecify.annotations.Nullable;

/** The two kinds of answer to a request. */
final class JsonRpc {
  static final int PARSE_ERROR = -32_700;
  static final int INVALID_REQUEST = -32_600;
  static final int INTERNAL_ERROR = -32_603;

  private JsonRpc() {}

  static ObjectNode result(JsonNode id, JsonNode result) {
    return answer(id).set("result", result);
  }

  static ObjectNode error(@Nullable JsonNode id, int code, String message) {
    ObjectNode answer = answer(id);
    answer.putObject("error").put("code", code).put("message", message);
    return answer;
  }

  private static ObjectNode answer(@Nullable JsonNode id) {
    return Json.MAPPER.createObjectNode().put("jsonrpc", "2.0").set("id", id);
  }
}
