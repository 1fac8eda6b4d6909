package io.scenelog.contracts.log;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import java.util.regex.Pattern;

/** A scene's name. It is safe as a folder's name and as one segment of an address. */
@Doc(
    "Up to 64 letters, digits, spaces, dots, hyphens and underscores, starting with a letter or digit.")
public record SceneName(@JsonValue String value) implements Comparable<SceneName> {
  private static final Pattern FORM =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,63}");
  public static final SceneName DEFAULT = new SceneName("default");

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public SceneName {
    Refusal.check(
        FORM.matcher(value).matches(),
        "A scene's name has up to 64 letters, digits, spaces, dots, hyphens and underscores, and starts with a letter or digit.");
  }

  @Override
  public int compareTo(SceneName other) {
    return value.compareTo(other.value);
  }

  @Override
  public String toString() {
    return value;
  }
}
