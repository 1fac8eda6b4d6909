package io.scenelog.contracts.annotation;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** One measured value, and the lines that show it. */
record Draft(double value, String text, List<Drawing.Stroke> strokes, Drawing.Pin labelAt) {
  private static final int DECIMALS = 3;

  /** To a thousandth, with no zeros at the end. */
  static String figure(double value) {
    return BigDecimal.valueOf(value)
        .setScale(DECIMALS, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}
