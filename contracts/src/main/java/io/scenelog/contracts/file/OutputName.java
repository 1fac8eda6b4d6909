package io.scenelog.contracts.file;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;

/**
 * The name of a file that a tool writes. Users give a path; the gateway checks it, keeps the
 * folders to itself, and adds {@code overwrite} to the tool's arguments.
 */
public record OutputName(@JsonValue String value) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public OutputName {
    Refusal.check(!value.isBlank(), "The output path needs a file name.");
  }
}
