package io.scenelog.contracts;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.scenelog.contracts.schema.Binding;
import io.scenelog.contracts.schema.Excerpt;
import java.io.IOException;
import java.util.regex.Pattern;

/** JSON that a user wrote: how it is read, and how its faults are told. */
public final class UserJson {
  /** Where the parser's messages turn to its own settings. */
  private static final Pattern JARGON =
      Pattern.compile("\\R| \\(start marker| \\(bound as|: enable `|: maybe a | \\(not recognized");

  private UserJson() {}

  /** Refuses a repeated key, more tokens than given, and nesting that no record could hold. */
  public static ObjectReader reader(ObjectMapper mapper, int mostTokens) {
    var limits =
        StreamReadConstraints.builder()
            .maxNestingDepth(Limits.REQUEST_DEPTH)
            .maxTokenCount(mostTokens)
            .build();
    return mapper
        .reader()
        .with(JsonFactory.builder().streamReadConstraints(limits).build())
        .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
  }

  public static boolean isPastLimit(IOException thrown) {
    return thrown instanceof StreamConstraintsException
        || thrown.getCause() instanceof StreamConstraintsException;
  }

  /** What is wrong and where, as a clause with no full stop. */
  public static String fault(IOException thrown) {
    if (!(thrown instanceof JsonProcessingException json) || json.getLocation() == null) {
      return reason(thrown);
    }
    return "%s at line %d, column %d"
        .formatted(
            reason(thrown), json.getLocation().getLineNr(), json.getLocation().getColumnNr());
  }

  private static String reason(Throwable thrown) {
    if (thrown instanceof JsonMappingException misfit) {
      return misfit.getCause() instanceof JsonProcessingException malformed
          ? reason(malformed)
          : misfit.getPath().isEmpty()
              ? "it is empty, or not one object,"
              : "'" + Excerpt.of(Binding.pathOf(misfit, "")) + "' has the wrong kind of value";
    }
    return Excerpt.of(
        JARGON.split(String.valueOf(thrown.getMessage()).replaceFirst(", from `[^`]*`", ""), 2)[0]);
  }

  /** Whether each number in it fits a double. Any other would be recorded as text. */
  public static boolean isFinite(JsonNode value) {
    return value.isNumber()
        ? Double.isFinite(value.doubleValue())
        : value.valueStream().allMatch(UserJson::isFinite);
  }
}
