package io.scenelog.contracts.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Range;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** One component of a record, as users see it. */
record Field(String name, Form form, boolean required, String doc, @Nullable Range range) {
  ObjectNode schema() {
    ObjectNode schema = form.schema();
    if (!doc.isEmpty()) {
      schema.put("description", doc);
    }
    if (range != null) {
      String suffix =
          switch (schema.path("type").asText()) {
            case "string" -> "Length";
            case "array" -> "Items";
            case "object" -> "Properties";
            default -> "imum";
          };
      putBound(schema, "min" + suffix, range.min());
      putBound(schema, "max" + suffix, range.max());
    }
    return schema;
  }

  JsonNode check(JsonNode value, String path) {
    JsonNode checked = form.check(value, path);
    if (range != null) {
      double measure = measure(checked);
      if (measure < range.min() || measure > range.max()) {
        String subject = checked.isNumber() ? "'" + path + "'" : "The length of '" + path + "'";
        throw new Refusal(
                ErrorCode.INVALID_ARGUMENT,
                "%s must be %s, not %s.",
                subject,
                inWords(range),
                Excerpt.of(plain(measure)))
            .with("argument", path);
      }
    }
    return checked;
  }

  private static double measure(JsonNode value) {
    if (value.isTextual()) {
      return value.textValue().codePointCount(0, value.textValue().length());
    }
    return value.isNumber() ? value.doubleValue() : value.size();
  }

  private static String inWords(Range range) {
    if (Double.isInfinite(range.max())) {
      return "at least " + plain(range.min());
    }
    return Double.isInfinite(range.min())
        ? "at most " + plain(range.max())
        : "from " + plain(range.min()) + " to " + plain(range.max());
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static void putBound(ObjectNode schema, String keyword, double bound) {
    if (bound == (long) bound) {
      schema.put(keyword, (long) bound);
    } else if (Double.isFinite(bound)) {
      schema.put(keyword, bound);
    }
  }
}
