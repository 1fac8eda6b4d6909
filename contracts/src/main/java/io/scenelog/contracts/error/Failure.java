package io.scenelog.contracts.error;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A failed call, as it is journalled and shown.
 *
 * @param facts what a program needs to recover, such as {@code line} or {@code candidates}; users
 *     see these beside the code
 */
public record Failure(ErrorCode code, String detail, Map<String, JsonNode> facts) {
  public Failure {
    facts = Map.copyOf(facts);
  }

  public Failure(ErrorCode code, String detail) {
    this(code, detail, Map.of());
  }

  public Failure with(String fact, Object value) {
    var more = new HashMap<>(facts);
    more.put(fact, Json.tree(value));
    return new Failure(code, detail, more);
  }

  /** As users see it: the code and the detail, with the facts beside them. */
  public ObjectNode problem() {
    ObjectNode json =
        Json.MAPPER.createObjectNode().put("code", code.label()).put("detail", detail);
    new TreeMap<>(facts).forEach(json::putIfAbsent);
    return json;
  }
}
