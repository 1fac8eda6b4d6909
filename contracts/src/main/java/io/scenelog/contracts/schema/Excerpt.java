package io.scenelog.contracts.schema;

/** Shortens what a user sent, so that a message can quote it. */
public final class Excerpt {
  private static final int CHARACTERS = 100;

  private Excerpt() {}

  public static String of(String text) {
    return text.codePointCount(0, text.length()) <= CHARACTERS
        ? text
        : text.substring(0, text.offsetByCodePoints(0, CHARACTERS)) + "…";
  }
}
