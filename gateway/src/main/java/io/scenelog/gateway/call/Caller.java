package io.scenelog.gateway.call;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;

/** Who makes a call. A transport finds that out once, and {@link ToolCalls} relies on it. */
public record Caller(String actor) {
  public static final Caller LOCAL = new Caller("local");

  public Caller {
    Refusal.check(
        !actor.isBlank()
            && actor.length() <= Limits.ID_CHARACTERS
            && actor.chars().noneMatch(Character::isISOControl),
        "An actor's name has 1 to %d characters, and no control characters.",
        Limits.ID_CHARACTERS);
  }
}
