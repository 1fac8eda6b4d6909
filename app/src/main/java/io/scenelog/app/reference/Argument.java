package io.scenelog.app.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.schema.SharedArguments;
import io.scenelog.contracts.schema.ToolSchema;
import io.scenelog.contracts.tool.ToolSpec;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of a tool's arguments, in words.
 *
 * @param name with the way to it if it is nested, as in {@code actions[].params.factor}
 */
record Argument(String name, String type, boolean required, String meaning) {
  /** The tool's own arguments, each followed by those that are nested in it. */
  static List<Argument> of(ToolSpec tool) {
    ObjectNode schema = ToolSchema.of(tool).argumentsSchema();
    schema.withObjectProperty("properties").remove(sharedNames());
    return within(schema, "").toList();
  }

  /** The names of the shared arguments that the tool takes, but for the scene, which all do. */
  static List<String> sharedBy(ToolSpec tool) {
    JsonNode taken = ToolSchema.of(tool).argumentsSchema().path("properties");
    return sharedNames().stream().filter(name -> !name.equals("scene") && taken.has(name)).toList();
  }

  private static List<String> sharedNames() {
    return Arrays.stream(SharedArguments.class.getRecordComponents())
        .map(RecordComponent::getName)
        .toList();
  }

  private static Stream<Argument> within(JsonNode schema, String way) {
    if (schema.has("items")) {
      return within(schema.path("items"), way + "[]");
    }
    return schema
        .path("properties")
        .propertyStream()
        .flatMap(
            property -> {
              String name = way.isEmpty() ? property.getKey() : way + "." + property.getKey();
              JsonNode form = property.getValue();
              boolean required =
                  schema
                      .path("required")
                      .valueStream()
                      .map(JsonNode::asText)
                      .anyMatch(property.getKey()::equals);
              return Stream.concat(
                  Stream.of(
                      new Argument(
                          name, typeOf(form), required, form.path("description").asText())),
                  within(form, name));
            });
  }

  private static String typeOf(JsonNode form) {
    if (form.has("enum")) {
      return form.path("enum")
          .valueStream()
          .map(JsonNode::asText)
          .collect(Collectors.joining(", ", "one of ", ""));
    }
    return form.has("items")
        ? "list of " + typeOf(form.path("items"))
        : form.path("type").asText("any");
  }
}
