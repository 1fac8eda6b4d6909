package io.scenelog.contracts.file;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The name of a file that a tool writes. Users give a path; the gateway checks it, keeps the
 * folders to itself, and adds {@code overwrite} to the tool's arguments.
 */
public record OutputName(@JsonValue String value) {
  /**
   * Starts the name of a file that its caller only fetches. Such a file is written to no folder and
   * is found by its own address alone, so it takes the place of nobody's. With nothing after it,
   * the tool chooses the rest.
   */
  public static final String CARRIED = "carried/";

  /** Starts a path that asks for such a file. It is no folder that a user would name. */
  public static final String TO_CARRY = ".scenelog-fetch-only/";

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public OutputName {
    Refusal.check(!value.isBlank(), "The output path needs a file name.");
  }

  /** Whether the caller chose the file's name. */
  public static boolean chosen(@Nullable OutputName given) {
    return given != null && !given.value.equals(CARRIED);
  }

  /** The name that was given, else the tool's usual one. */
  public static String orElse(@Nullable OutputName given, String usual) {
    return given == null ? usual : chosen(given) ? given.value : CARRIED + usual;
  }
}
