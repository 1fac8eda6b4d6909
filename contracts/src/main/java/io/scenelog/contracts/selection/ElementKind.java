package io.scenelog.contracts.selection;

import java.util.Locale;

/** What can be selected on a body. */
public enum ElementKind {
  FACE,
  EDGE,
  VERTEX;

  /** As it is written in a selection id. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
