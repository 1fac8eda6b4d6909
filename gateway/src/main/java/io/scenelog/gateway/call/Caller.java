package io.scenelog.gateway.call;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.log.SceneName;
import io.scenelog.contracts.view.Visitor;
import io.scenelog.gateway.access.AccessRole;
import io.scenelog.gateway.access.Grant;
import java.time.Instant;
import java.util.List;

/**
 * Who makes a call, and what they may do. A transport finds that out once, and {@link ToolCalls}
 * relies on it.
 */
public record Caller(String actor, Grant grant) {
  public static final Caller LOCAL = new Caller("local", Grant.ALL);

  /** On a route that asks for no token. No scene has an empty name, so this covers none. */
  public static final Caller STRANGER =
      new Caller("stranger", new Grant(AccessRole.VIEWER, List.of(""), Instant.MAX));

  public Caller {
    Refusal.check(
        !actor.isBlank()
            && actor.length() <= Limits.ID_CHARACTERS
            && actor.chars().noneMatch(Character::isISOControl),
        "An actor's name has 1 to %d characters, and no control characters.",
        Limits.ID_CHARACTERS);
  }

  /** Someone who came by a published link to a scene. */
  public static Caller of(Visitor visitor, SceneName scene) {
    return new Caller(visitor.actor(), Grant.toView(scene));
  }
}
