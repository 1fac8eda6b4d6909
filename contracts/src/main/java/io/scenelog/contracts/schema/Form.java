package io.scenelog.contracts.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.UserJson;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The JSON that a declared type accepts. Each form both describes and checks itself, so a schema
 * cannot drift from what is enforced.
 */
sealed interface Form
    permits Form.Text,
        Form.Flag,
        Form.Real,
        Form.Whole,
        Form.Choice,
        Form.ListOf,
        Form.MapOf,
        Form.Free,
        Fields {
  /** A fresh JSON schema, with nothing in it by reference. */
  ObjectNode schema();

  /** What it accepts, as words that follow "must be". */
  String expected();

  /** The value as its type reads it, or a refusal that names the path. Nothing is coerced. */
  JsonNode check(JsonNode value, String path);

  default void require(boolean fits, JsonNode value, String path) {
    if (!fits) {
      throw new Refusal(
              ErrorCode.INVALID_ARGUMENT,
              "'%s' must be %s, not %s.",
              path,
              expected(),
              shown(value))
          .with("argument", path);
    }
  }

  /** A value as a message quotes it. */
  static String shown(JsonNode value) {
    return switch (value.getNodeType()) {
      case ARRAY -> "a list";
      case OBJECT -> "an object";
      case STRING -> "the string \"" + Excerpt.of(value.textValue()) + "\"";
      default -> Excerpt.of(value.asText());
    };
  }

  static ObjectNode typed(String type) {
    return Json.MAPPER.createObjectNode().put("type", type);
  }

  record Text() implements Form {
    @Override
    public ObjectNode schema() {
      return typed("string");
    }

    @Override
    public String expected() {
      return "a string";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isTextual(), value, path);
      return value;
    }
  }

  record Flag() implements Form {
    @Override
    public ObjectNode schema() {
      return typed("boolean");
    }

    @Override
    public String expected() {
      return "true or false";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isBoolean(), value, path);
      return value;
    }
  }

  record Real() implements Form {
    @Override
    public ObjectNode schema() {
      return typed("number");
    }

    @Override
    public String expected() {
      return "a number";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isNumber() && Double.isFinite(value.doubleValue()), value, path);
      return value;
    }
  }

  /** As in JSON Schema, 5.0 is a whole number. */
  record Whole(long largest) implements Form {
    @Override
    public ObjectNode schema() {
      return typed("integer");
    }

    @Override
    public String expected() {
      return "a whole number";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isNumber() && value.canConvertToExactIntegral(), value, path);
      Refusal.check(
          value.canConvertToLong() && value.longValue() >= -largest && value.longValue() <= largest,
          "'%s' is out of range: %s.",
          path,
          shown(value));
      return LongNode.valueOf(value.longValue());
    }
  }

  /**
   * One of an enum's names, in any letter case.
   *
   * @param readsOthers whether the enum has a creator, which then judges any other name
   */
  record Choice(List<String> names, boolean readsOthers) implements Form {
    @Override
    public ObjectNode schema() {
      ObjectNode schema = typed("string");
      names.forEach(schema.putArray("enum")::add);
      return schema;
    }

    @Override
    public String expected() {
      return "one of " + String.join(", ", names);
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isTextual(), value, path);
      Optional<String> name =
          names.stream().filter(value.textValue()::equalsIgnoreCase).findFirst();
      require(name.isPresent() || readsOthers, value, path);
      return name.<JsonNode>map(TextNode::valueOf).orElse(value);
    }
  }

  record ListOf(Form item) implements Form {
    @Override
    public ObjectNode schema() {
      return typed("array").set("items", item.schema());
    }

    @Override
    public String expected() {
      return "a list (each item " + item.expected() + ")";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isArray(), value, path);
      ArrayNode checked = Json.MAPPER.createArrayNode();
      for (int i = 0; i < value.size(); i++) {
        checked.add(item.check(value.get(i), path + "[" + i + "]"));
      }
      return checked;
    }
  }

  record MapOf(Class<?> keyType, Form entry) implements Form {
    @Override
    public ObjectNode schema() {
      return typed("object").set("additionalProperties", entry.schema());
    }

    @Override
    public String expected() {
      return "an object (each value " + entry.expected() + ")";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isObject(), value, path);
      ObjectNode checked = Json.MAPPER.createObjectNode();
      for (Map.Entry<String, JsonNode> property : value.properties()) {
        // Jackson drops the refusal of a key's constructor, so each key is read as a value first.
        Binding.read(TextNode.valueOf(property.getKey()), keyType, path);
        checked.set(
            property.getKey(),
            entry.check(property.getValue(), path + "." + Excerpt.of(property.getKey())));
      }
      return checked;
    }
  }

  /** JSON of the user's own design. */
  record Free(boolean objectOnly) implements Form {
    @Override
    public ObjectNode schema() {
      return objectOnly
          ? typed("object").put("additionalProperties", true)
          : Json.MAPPER.createObjectNode();
    }

    @Override
    public String expected() {
      return objectOnly ? "an object" : "a JSON value";
    }

    @Override
    public JsonNode check(JsonNode value, String path) {
      require(value.isObject() || !objectOnly, value, path);
      Refusal.check(UserJson.isFinite(value), "'%s' holds a number that is too large.", path);
      return value;
    }
  }
}
