package io.scenelog.app.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A failure as users see it: its code, its detail, and its facts beside them. */
public final class Problems {
  private Problems() {}

  public static ObjectNode write(Failure failure) {
    ObjectNode problem =
        Json.MAPPER
            .createObjectNode()
            .put("code", failure.code().label())
            .put("detail", failure.detail());
    return problem.setAll(new TreeMap<>(failure.facts()));
  }

  static Failure read(ObjectNode problem) {
    ErrorCode code = Json.read(problem.path("code"), ErrorCode.class);
    String detail = problem.path("detail").asText();
    Map<String, JsonNode> facts = new HashMap<>();
    problem.remove(List.of("code", "detail", "type", "title", "status")).forEachEntry(facts::put);
    return new Failure(code, detail, facts);
  }
}
