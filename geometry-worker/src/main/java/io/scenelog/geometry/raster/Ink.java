package io.scenelog.geometry.raster;

/** Draws the lines of one band. A pixel takes the strongest line on it, so joints do not darken. */
final class Ink {
  /** Half a line's width, in pixels. */
  private static final double THIN = 0.55;

  private static final double BOLD = 0.95;
  private static final double LEAST_OPACITY = 0.3;

  private final Band band;
  private final int width;

  /** Opacity in the highest byte, and colour below. */
  private final int[] marks;

  /** The pixels that have a mark. */
  private final int[] marked;

  private int markCount;
  private int color;
  private double reach;
  private double opacity;

  Ink(Band band) {
    this.band = band;
    width = band.width / Lens.SAMPLES;
    marks = new int[width * Band.PIXEL_ROWS];
    marked = new int[marks.length];
  }

  void draw(Projection seen) {
    Figure figure = seen.figure;
    color =
        figure.selected() ? Rgb.mix(Rgb.ACCENT, 0, 0.25) : Rgb.ink(Rgb.of(figure.paint().color()));
    reach = 0.5 + (figure.selected() ? BOLD : THIN);
    opacity = 235 * seen.inkStrength * Math.max(LEAST_OPACITY, figure.paint().color().alpha());
    seen.lineBins.forEach(band.number, line -> draw(seen.lines.ends, 6 * line));
  }

  /** Lays what was drawn over the pixels, and starts afresh. */
  void print(Canvas canvas) {
    int[] pixels = canvas.pixels();
    for (int i = 0; i < markCount; i++) {
      int mark = marks[marked[i]];
      int at = canvas.offset(band.firstPixelRow() + marked[i] / width) + marked[i] % width;
      pixels[at] = Rgb.mix(pixels[at], mark, (mark >>> 24) / 255.0);
      marks[marked[i]] = 0;
    }
    markCount = 0;
  }

  /** Steps along the axis on which the line is longer, called u; the other is v. */
  private void draw(float[] ends, int at) {
    boolean steep = Math.abs(ends[at + 4] - ends[at + 1]) > Math.abs(ends[at + 3] - ends[at]);
    int u = at + (steep ? 1 : 0);
    int v = at + (steep ? 0 : 1);
    double start = (double) ends[u] / Lens.SAMPLES;
    double run = (double) ends[u + 3] / Lens.SAMPLES - start;
    if (run == 0) {
      return;
    }
    double slope = (ends[v + 3] - ends[v]) / (Lens.SAMPLES * run);
    double cosine = 1 / Math.sqrt(1 + slope * slope);
    int top = band.firstPixelRow();
    int bottom = top + band.pixelRows() - 1;
    double low = Math.min(start, start + run);
    double high = Math.max(start, start + run);
    int last = Math.min((int) Math.floor(high), steep ? bottom : width - 1);
    double deepening = (ends[at + 5] - ends[at + 2]) / run;
    double halfWidth = reach / cosine;
    int least = steep ? 0 : top;
    int most = steep ? width - 1 : bottom;
    for (int step = Math.max((int) low, steep ? top : 0); step <= last; step++) {
      double along = step + 0.5 < low ? low : step + 0.5 > high ? high : step + 0.5;
      double across = (double) ends[v] / Lens.SAMPLES + (along - start) * slope;
      double depth = ends[at + 2] + (along - start) * deepening;
      if (across > least - halfWidth
          && across < most + 1 + halfWidth
          && band.shows(
              Lens.SAMPLES * (steep ? across : along),
              Lens.SAMPLES * (steep ? along : across),
              depth)) {
        int from = Math.max((int) (across + 0.5 - halfWidth), least);
        int to = Math.min((int) (across - 0.5 + halfWidth), most);
        for (int side = from; side <= to; side++) {
          double cover = reach - Math.abs(side + 0.5 - across) * cosine;
          mark(steep ? (step - top) * width + side : (side - top) * width + step, cover);
        }
      }
    }
  }

  private void mark(int pixel, double cover) {
    int strength = (int) (opacity * (cover < 1 ? cover : 1));
    if (strength > marks[pixel] >>> 24) {
      if (marks[pixel] == 0) {
        marked[markCount++] = pixel;
      }
      marks[pixel] = strength << 24 | color;
    }
  }
}
