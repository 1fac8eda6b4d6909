package io.scenelog.contracts.schema;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.Refusal;

/** Builds checked JSON into its type, where the constructors have their say. */
public final class Binding {
  private Binding() {}

  /** The value, or a constructor's refusal with the path of the argument that it is about. */
  static <T> T read(JsonNode checked, Class<T> type, String path) {
    try {
      return Json.MAPPER.treeToValue(checked, type);
    } catch (JsonProcessingException e) {
      Failure failure =
          Refusal.behind(e)
              .map(Refusal::failure)
              .orElseGet(() -> new Failure(ErrorCode.INVALID_ARGUMENT, e.getOriginalMessage()));
      String argument = pathOf(e, path);
      if (argument.isEmpty()) {
        throw new Refusal(failure);
      }
      String detail = "'" + argument + "': " + failure.detail();
      throw new Refusal(new Failure(failure.code(), detail, failure.facts()))
          .with("argument", argument);
    }
  }

  /** Where in the JSON a fault lies, as in {@code stops[2].at}. */
  public static String pathOf(JsonProcessingException thrown, String start) {
    var path = new StringBuilder(start);
    if (thrown instanceof JsonMappingException mapping) {
      for (JsonMappingException.Reference step : mapping.getPath()) {
        if (step.getFieldName() == null) {
          path.append('[').append(step.getIndex()).append(']');
        } else {
          path.append(path.isEmpty() ? "" : ".").append(step.getFieldName());
        }
      }
    }
    return path.toString();
  }
}
