package io.scenelog.action.ask;

/**
 * Some parts, as a sentence refers to them.
 *
 * @param words what grounding knows them by
 */
record Referent(Kind kind, String words) {
  enum Kind {
    NAME,
    IT,
    THEM,
    SELECTION,
    EVERYTHING,
    REST,
    /** Those of the next command, as in "select and isolate the lid". */
    FOLLOWING
  }

  static Referent of(Kind kind) {
    return new Referent(
        kind,
        switch (kind) {
          case EVERYTHING -> "everything";
          case REST -> "everything else";
          case IT -> "it";
          default -> "them";
        });
  }
}
