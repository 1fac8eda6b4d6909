package io.scenelog.contracts.view;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Names a view. Everyone on one view sees the same. */
@Doc(
    "A view's name; main by default. Everyone on one view sees the same, and other views are independent.")
public record ViewName(@JsonValue String value) implements Comparable<ViewName> {
  public static final ViewName MAIN = new ViewName("main");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public ViewName {
    Refusal.check(
        !value.isBlank()
            && value.length() <= Limits.ID_CHARACTERS
            && value.chars().noneMatch(Character::isISOControl),
        "A view's name has 1 to %d characters, and no control characters.",
        Limits.ID_CHARACTERS);
  }

  public static ViewName orMain(@Nullable ViewName name) {
    return Objects.requireNonNullElse(name, MAIN);
  }

  @Override
  public int compareTo(ViewName other) {
    return value.compareTo(other.value);
  }

  @Override
  public String toString() {
    return value;
  }
}
