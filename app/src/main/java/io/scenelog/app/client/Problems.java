package io.scenelog.app.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a failure back from the form in which users see it. */
final class Problems {
  private Problems() {}

  static Failure read(ObjectNode problem) {
    ErrorCode code = Json.read(problem.path("code"), ErrorCode.class);
    String detail = problem.path("detail").asText();
    Map<String, JsonNode> facts = new HashMap<>();
    problem.remove(List.of("code", "detail", "type", "title", "status")).forEachEntry(facts::put);
    return new Failure(code, detail, facts);
  }
}
