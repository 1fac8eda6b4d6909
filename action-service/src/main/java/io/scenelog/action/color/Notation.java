package io.scenelog.action.color;

import io.scenelog.contracts.manifest.Rgba;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The colour notations of CSS: hex, {@code rgb()} and {@code hsl()}, with or without opacity. */
final class Notation {
  /** Without its sign, a code needs a digit, or "facade" would be a colour. */
  private static final Pattern HEX =
      Pattern.compile("#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|(?:0x|(?=.*\\d))([0-9a-f]{6})");

  private static final String NUMBER = "(-?(?:\\d{1,9}(?:\\.\\d{1,20})?|\\.\\d{1,20})(?:%|deg)?)";
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(rgb|hsl)a? ?\\( *%1$s[ ,]+%1$s[ ,]+%1$s(?:[ ,/]+%1$s)? *\\)".formatted(NUMBER));

  private Notation() {}

  /** Reads lower-case text. A value out of its range makes it no colour. */
  static Optional<Rgba> read(String text) {
    Matcher hex = HEX.matcher(text);
    if (hex.matches()) {
      return Optional.of(hex(Objects.requireNonNullElseGet(hex.group(1), () -> hex.group(2))));
    }
    Matcher function = FUNCTION.matcher(text);
    return function.matches() ? function(function) : Optional.empty();
  }

  private static Rgba hex(String digits) {
    byte[] bytes =
        HexFormat.of().parseHex(digits.length() <= 4 ? digits.replaceAll("\\w", "$0$0") : digits);
    double[] channels = {0, 0, 0, 1};
    for (int i = 0; i < bytes.length; i++) {
      channels[i] = Byte.toUnsignedInt(bytes[i]) / 255.0;
    }
    return Rgba.of(channels);
  }

  private static Optional<Rgba> function(Matcher call) {
    boolean rgb = call.group(1).equals("rgb");
    double full = rgb ? 255 : 100;
    double turn = share(call.group(2), 360);
    double[] values = {
      rgb ? share(call.group(2), full) : turn - Math.floor(turn),
      share(call.group(3), full),
      share(call.group(4), full),
      call.group(5) == null ? 1 : share(call.group(5), 1)
    };
    if (Arrays.stream(values).anyMatch(value -> value < 0 || value > 1)) {
      return Optional.empty();
    }
    return Optional.of(
        rgb
            ? Rgba.of(values)
            : new Rgba(channel(values, 0), channel(values, 8), channel(values, 4), values[3]));
  }

  private static double share(String number, double full) {
    return Double.parseDouble(number.replace("%", "").replace("deg", ""))
        / (number.endsWith("%") ? 100 : full);
  }

  /**
   * One channel of a hue, saturation and lightness; its offset is in twelfths of the colour wheel.
   */
  private static double channel(double[] hsl, int offset) {
    double place = (offset + hsl[0] * 12) % 12;
    double reach = hsl[1] * Math.min(hsl[2], 1 - hsl[2]);
    return Math.clamp(hsl[2] - reach * Math.clamp(Math.min(place - 3, 9 - place), -1, 1), 0, 1);
  }
}
