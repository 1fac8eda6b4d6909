package io.scenelog.contracts.selection;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.tool.Doc;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names an element of a body, as {@code sel:plate#face[3]}. Each time that a body's id comes to
 * mean another shape, its numbers start at the next million, so a number never means two things.
 *
 * @param generation how many shapes the body's id had stood for before
 */
@Doc("A face, edge or vertex, as select_topology gives it: sel:plate#face[3].")
public record SelectionId(BodyId bodyId, int generation, Element element) {
  /** How many numbers each generation has. */
  public static final int SPAN = 1_000_000;

  private static final Pattern FORM =
      Pattern.compile("sel:(.+)#(face|edge|vertex)\\[(\\d{1,15})]", Pattern.DOTALL);

  public SelectionId {
    Refusal.check(
        element.index() < SPAN, "Only the first %,d elements of a body can be selected.", SPAN);
  }

  /** Whether a text is meant as a selection id, well formed or not. */
  public static boolean isMeant(String text) {
    return text.startsWith("sel:");
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static SelectionId parse(String text) {
    Matcher parts = FORM.matcher(text);
    Refusal.check(
        parts.matches(),
        "'%s' is no selection id. One looks like sel:plate#face[3], and comes from select_topology.",
        text);
    long number = Long.parseLong(parts.group(3));
    return new SelectionId(
        new BodyId(parts.group(1)),
        (int) (number / SPAN),
        new Element(
            ElementKind.valueOf(parts.group(2).toUpperCase(Locale.ROOT)), (int) (number % SPAN)));
  }

  /** Refuses this id, because its body has been renamed, removed or reshaped since. */
  public Refusal stale() {
    return new Refusal(
        ErrorCode.CONFLICT,
        "%s is stale: its body has been edited, renamed or removed since. Pass it to remap_selection, or select again.",
        this);
  }

  @JsonValue
  @Override
  public String toString() {
    long number = (long) generation * SPAN + element.index();
    return "sel:" + bodyId + "#" + element.kind().word() + "[" + number + "]";
  }
}
