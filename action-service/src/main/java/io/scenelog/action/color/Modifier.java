package io.scenelog.action.color;

import io.scenelog.contracts.manifest.Rgba;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a word before a colour does to it. */
enum Modifier {
  DARK("dark darker deep dim midnight"),
  LIGHT("light lighter"),
  PALE("pale paler pastel soft faded washed baby"),
  VIVID(
      "bright brighter vivid vibrant neon electric fluorescent rich bold intense hot strong saturated"),
  DULL("dull muted dusty dirty greyed smoky weathered aged antique tarnished oxidised burnt old"),
  WARM("warm"),
  COOL("cool cold"),
  SHEER("translucent transparent semitransparent clear tinted frosted"),
  METALLIC("anodised metallic"),
  /** A sheen is not a colour, so these change nothing. */
  SURFACE(
      "matte matt flat satin gloss glossy shiny polished brushed blasted sandblasted machined raw bare cast hammered medium mid");

  private static final Rgba BLACK = new Rgba(0, 0, 0, 1);
  private static final Rgba WHITE = new Rgba(1, 1, 1, 1);
  private static final Rgba GREY = new Rgba(0.45, 0.45, 0.45, 1);
  private static final Rgba AMBER = new Rgba(1, 0.6, 0.2, 1);
  private static final Rgba ICE = new Rgba(0.4, 0.65, 1, 1);

  private final String words;

  Modifier(String words) {
    this.words = " " + words + " ";
  }

  static Optional<Modifier> of(String word) {
    return Arrays.stream(values())
        .filter(modifier -> modifier.words.contains(" " + word + " "))
        .findFirst();
  }

  /** How much "very" or "slightly" strengthens the modifier after it. */
  static OptionalDouble degree(String word) {
    return switch (word) {
      case "very", "really", "extra", "super" -> OptionalDouble.of(1.5);
      case "slightly", "somewhat", "bit", "semi" -> OptionalDouble.of(0.5);
      default -> OptionalDouble.empty();
    };
  }

  /** Whether it may also follow the colour, as in "blue anodised". */
  boolean isFinish() {
    return this == METALLIC || this == SURFACE;
  }

  Rgba apply(Rgba color, double degree) {
    return switch (this) {
      case DARK -> mix(color, BLACK, 0.45 * degree);
      case LIGHT -> mix(color, WHITE, 0.4 * degree);
      case PALE -> mix(color, WHITE, 0.6 * degree);
      case VIVID -> mix(color, stretched(color), 0.6 * degree);
      case DULL -> mix(color, GREY, 0.35 * degree);
      case WARM -> mix(color, AMBER, 0.12 * degree);
      case COOL -> mix(color, ICE, 0.12 * degree);
      case SHEER -> color.withAlpha(1 - 0.55 * degree);
      case METALLIC -> mix(color, GREY, 0.25);
      case SURFACE -> color;
    };
  }

  /** Moves a colour some share of the way to another, and keeps its opacity. */
  static Rgba mix(Rgba from, Rgba to, double share) {
    double[] mixed = from.toArray();
    double[] other = to.toArray();
    for (int channel = 0; channel < 3; channel++) {
      mixed[channel] = Math.clamp(mixed[channel] + (other[channel] - mixed[channel]) * share, 0, 1);
    }
    return Rgba.of(mixed);
  }

  /** The same hue, as bright as it can be and with its greyness squared away. */
  private static Rgba stretched(Rgba color) {
    double top = Math.max(color.red(), Math.max(color.green(), color.blue()));
    return top == 0
        ? color
        : new Rgba(
            Math.pow(color.red() / top, 2),
            Math.pow(color.green() / top, 2),
            Math.pow(color.blue() / top, 2),
            1);
  }
}
