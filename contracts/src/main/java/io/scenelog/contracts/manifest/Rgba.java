package io.scenelog.contracts.manifest;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.scenelog.contracts.error.Refusal;

/** An sRGB colour with its opacity, each from 0 to 1. */
public record Rgba(double red, double green, double blue, double alpha) {
  public Rgba {
    for (double channel : new double[] {red, green, blue, alpha}) {
      Refusal.check(
          channel >= 0 && channel <= 1,
          "A colour's values run from 0 to 1, but one is %s. Divide values of 0 to 255 by 255.",
          channel);
    }
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Rgba of(double[] rgba) {
    Refusal.check(rgba.length == 4, "This colour is [red, green, blue, alpha].");
    return new Rgba(rgba[0], rgba[1], rgba[2], rgba[3]);
  }

  @JsonValue
  public double[] toArray() {
    return new double[] {red, green, blue, alpha};
  }

  public Rgba withAlpha(double opacity) {
    return new Rgba(red, green, blue, opacity);
  }
}
