package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Doc;
import java.util.Arrays;

/** A colour as users give it: without an alpha, it keeps the one that the body has. */
@Doc("[red, green, blue] or [red, green, blue, alpha], sRGB from 0 to 1.")
public record Tint(Rgba color, boolean setsAlpha) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Tint of(double[] values) {
    Refusal.check(
        values.length == 3 || values.length == 4,
        "A colour is [red, green, blue] or [red, green, blue, alpha], but this has %d values.",
        values.length);
    return new Tint(
        new Rgba(values[0], values[1], values[2], values.length == 4 ? values[3] : 1),
        values.length == 4);
  }

  @JsonValue
  public double[] toArray() {
    return Arrays.copyOf(color.toArray(), setsAlpha ? 4 : 3);
  }

  public Rgba over(Rgba current) {
    return setsAlpha ? color : color.withAlpha(current.alpha());
  }
}
