package io.scenelog.contracts.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Failure;
import io.scenelog.contracts.error.NearestNames;
import io.scenelog.contracts.error.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object with named fields and no others. An optional field that is null counts as absent. */
final class Fields implements Form {
  private final Map<String, Field> byName = new LinkedHashMap<>();

  /** Of two fields with one name, the first counts. */
  Fields(List<Field> fields) {
    fields.forEach(field -> byName.putIfAbsent(field.name(), field));
  }

  @Override
  public ObjectNode schema() {
    ObjectNode schema = Form.typed("object");
    ObjectNode properties = schema.putObject("properties");
    for (Field field : byName.values()) {
      properties.set(field.name(), field.schema());
      if (field.required()) {
        schema.withArrayProperty("required").add(field.name());
      }
    }
    return schema.put("additionalProperties", false);
  }

  @Override
  public String expected() {
    return "an object with " + String.join(", ", byName.keySet());
  }

  @Override
  public ObjectNode check(JsonNode value, String path) {
    require(value.isObject(), value, path.isEmpty() ? "arguments" : path);
    String prefix = path.isEmpty() ? "" : path + ".";
    for (Map.Entry<String, JsonNode> sent : value.properties()) {
      if (!byName.containsKey(sent.getKey())) {
        throw unknown(prefix, Excerpt.of(sent.getKey()));
      }
    }
    ObjectNode checked = Json.MAPPER.createObjectNode();
    for (Field field : byName.values()) {
      if (value.hasNonNull(field.name())) {
        checked.set(field.name(), field.check(value.get(field.name()), prefix + field.name()));
      } else if (field.required()) {
        throw missing(prefix + field.name(), field);
      }
    }
    return checked;
  }

  private Refusal unknown(String prefix, String name) {
    List<String> nearest = NearestNames.to(name, byName.keySet().stream());
    return new Refusal(
            ErrorCode.INVALID_ARGUMENT,
            "There is no argument '%s%s'. The nearest: %s.",
            prefix,
            name,
            String.join(", ", nearest))
        .with("argument", prefix + name)
        .with("nearest", nearest);
  }

  private static Refusal missing(String path, Field field) {
    String detail =
        "'%s' is missing. Give %s. %s".formatted(path, field.form().expected(), field.doc());
    return new Refusal(new Failure(ErrorCode.INVALID_ARGUMENT, detail.strip()))
        .with("argument", path);
  }
}
