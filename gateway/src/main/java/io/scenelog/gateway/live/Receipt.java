package io.scenelog.gateway.live;

import io.scenelog.contracts.Limits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A page's word on its view up to a revision. It is all that a page sends. */
record Receipt(Type type, long revision, @Nullable String reason) {
  enum Type {
    APPLIED,
    FAILED
  }

  Receipt {
    Objects.requireNonNull(type);
  }

  @Nullable String failure() {
    if (type == Type.APPLIED) {
      return null;
    }
    String given = Objects.requireNonNullElse(reason, "The viewer gave no reason.");
    return given.substring(0, Math.min(given.length(), Limits.NAME_CHARACTERS));
  }
}
