package io.scenelog.gateway.call;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.schema.Excerpt;

/** What the record keeps of a refused call's arguments, so that no caller can fill it for free. */
final class Abridgement {
  private static final int MOST_ARGUMENTS = 10;

  private Abridgement() {}

  /** A forbidden call leaves only enough to tell what was tried. */
  static JsonNode of(JsonNode arguments, ErrorCode refusedAs) {
    if (refusedAs != ErrorCode.FORBIDDEN && Json.bytes(arguments).length <= Limits.REFUSED_BYTES) {
      return arguments;
    }
    ObjectNode kept = Json.MAPPER.createObjectNode();
    arguments
        .propertyStream()
        .limit(MOST_ARGUMENTS)
        .forEach(argument -> kept.set(Excerpt.of(argument.getKey()), brief(argument.getValue())));
    return kept;
  }

  private static JsonNode brief(JsonNode value) {
    return value.isBoolean() || value.isDouble() || value.isInt() || value.isNull()
        ? value
        : Json.tree(
            value.isContainerNode() ? "… " + value.size() + " items" : Excerpt.of(value.asText()));
  }
}
