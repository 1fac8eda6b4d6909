package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import java.util.Optional;

/** The id by which users name a body. A rename changes it; the {@link BodyKey} stays. */
@Doc("A body's id, as get_scene lists it.")
public record BodyId(@JsonValue String value) implements Comparable<BodyId> {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public BodyId {
    Refusal.check(
        !value.isBlank() && value.length() <= Limits.ID_CHARACTERS,
        "A body's id has 1 to %d characters, and is not blank.",
        Limits.ID_CHARACTERS);
    Refusal.check(
        value.chars().noneMatch(Character::isISOControl),
        "A body's id cannot hold control characters.");
    Refusal.check(
        !value.startsWith("sel:"), "'%s' is a selection id, where a body's id is needed.", value);
  }

  /** The text as an id, unless no body could have it. */
  public static Optional<BodyId> find(String text) {
    try {
      return Optional.of(new BodyId(text));
    } catch (Refusal _) {
      return Optional.empty();
    }
  }

  /** What it adds to a list in a reply, with its quotation marks and a comma. */
  public int characters() {
    return value.length() + 3;
  }

  @Override
  public int compareTo(BodyId other) {
    return value.compareTo(other.value);
  }

  @Override
  public String toString() {
    return value;
  }
}
