package io.scenelog.bench;

import java.util.Locale;

/** A measured amount. */
public record Figure(double value, String unit) {
  public static Figure millis(double nanos) {
    return new Figure(nanos / 1e6, "ms");
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, value < 100 ? "%.2f %s" : "%,.0f %s", value, unit);
  }
}
