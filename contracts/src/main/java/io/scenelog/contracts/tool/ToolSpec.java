package io.scenelog.contracts.tool;

import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;

/** A declared tool, with the records of its arguments and its result. */
public record ToolSpec(Tool tool, Class<?> argumentsType, Class<?> resultType) {
  public String name() {
    return tool.name();
  }

  public boolean writes() {
    return tool.effect() != Effect.READ;
  }

  /** Reads arguments that the gateway has already checked. */
  public Arguments<?> read(JsonNode arguments) {
    return (Arguments<?>) Json.read(arguments, argumentsType);
  }
}
