package io.scenelog.geometry.meshfile;

import java.util.regex.Pattern;

/** Numbers and names as text formats spell them. */
public final class Text {
  private static final Pattern NOT_PRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\uFFFE\\uFFFF]");

  private Text() {}

  /** With no more digits than it needs: a coordinate that came from a float32 goes out as one. */
  public static String number(double value) {
    if (value == (int) value) {
      return Integer.toString((int) value);
    }
    return (float) value == value && Math.abs(value) < 1e3
        ? Float.toString((float) value)
        : Double.toString(value);
  }

  /** A name that cannot start a line of its own. */
  public static String oneLine(String name) {
    return NOT_PRINTABLE.matcher(name).replaceAll(" ");
  }
}
