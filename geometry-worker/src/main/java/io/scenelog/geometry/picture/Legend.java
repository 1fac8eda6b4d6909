package io.scenelog.geometry.picture;

import java.util.List;

/** Says what the colours mean. */
public sealed interface Legend {
  String title();

  /** A colour for each of some names. */
  record Swatches(String title, List<Swatch> swatches) implements Legend {}

  record Swatch(String name, int rgb) {}

  /** The values at the two ends of {@link Rgb#ramp}. */
  record Scale(String title, double low, double high) implements Legend {}
}
