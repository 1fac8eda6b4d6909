package io.scenelog.contracts.preview;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.schema.Excerpt;
import java.util.Arrays;

/** What a preview's colours stand for. */
public enum ColorBy {
  APPEARANCE,
  BODY,
  GROUP,
  SURFACE_TYPE,
  DEVIATION;

  /** Also takes a name as the fields of results spell it, such as surfaceType. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static ColorBy of(String name) {
    return Arrays.stream(values())
        .filter(
            value -> value.name().replace("_", "").equalsIgnoreCase(name.replaceAll("[ _-]", "")))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.INVALID_ARGUMENT,
                    "colorBy is one of %s, and not '%s'.",
                    Json.text(values()),
                    Excerpt.of(name)));
  }
}
