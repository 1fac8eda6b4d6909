package io.scenelog.geometry.picture;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.raster.Rgb;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;

/** Draws a legend down the right side of a sheet. */
final class LegendColumn {
  private static final int WIDEST = 220;
  private static final int MARGIN = 12;
  private static final int SWATCH = 13;
  private static final int LINE = 20;
  private static final int TICKS = 5;
  private static final int TALLEST_SCALE = 260;

  private LegendColumn() {}

  static int width(Legend legend, Pen pen, int sheetWidth) {
    Stream<String> names =
        legend instanceof Legend.Swatches(_, var swatches)
            ? swatches.stream().map(Legend.Swatch::name)
            : Stream.of("-0.000000");
    double text =
        Stream.concat(Stream.of(legend.title()), names.limit(100))
            .mapToDouble(pen::width)
            .max()
            .orElse(0);
    return (int) Math.min(Math.ceil(text) + SWATCH + 3 * MARGIN, Math.min(WIDEST, sheetWidth / 3));
  }

  static void draw(Legend legend, Pen pen, int width, int height) {
    pen.line(new Vec3(0.5, 0, 0), new Vec3(0.5, height, 0), Pen.RULE, 1);
    pen.text(pen.shortened(legend.title(), width - 2 * MARGIN), MARGIN, LINE, Pen.MUTED);
    switch (legend) {
      case Legend.Swatches(_, var swatches) -> swatches(swatches, pen, width, height);
      case Legend.Scale(_, double low, double high) -> scale(low, high, pen, height);
    }
  }

  private static void swatches(List<Legend.Swatch> swatches, Pen pen, int width, int height) {
    int room = Math.max(1, height / LINE - 2);
    int listed = swatches.size() <= room ? swatches.size() : room - 1;
    for (int row = 0; row < listed; row++) {
      int y = (row + 2) * LINE;
      pen.fill(
          new Rectangle2D.Double(MARGIN, y - SWATCH / 2.0, SWATCH, SWATCH),
          swatches.get(row).rgb());
      pen.text(
          pen.shortened(swatches.get(row).name(), width - SWATCH - 2.5 * MARGIN),
          SWATCH + 1.5 * MARGIN,
          y,
          Pen.DARK);
    }
    if (listed < swatches.size()) {
      pen.text(
          "and " + (swatches.size() - listed) + " more", MARGIN, (listed + 2) * LINE, Pen.MUTED);
    }
  }

  private static void scale(double low, double high, Pen pen, int height) {
    int tall = Math.min(TALLEST_SCALE, height - 3 * LINE);
    for (int y = 0; y <= tall; y++) {
      pen.fill(
          new Rectangle2D.Double(MARGIN, 2 * LINE + y, SWATCH, 1), Rgb.ramp(1 - (double) y / tall));
    }
    for (int tick = 0; tick <= TICKS; tick++) {
      double value = high + (low - high) * tick / TICKS;
      String text = new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
      pen.text(text, SWATCH + 1.5 * MARGIN, 2 * LINE + (double) tall * tick / TICKS, Pen.DARK);
    }
  }
}
