package io.scenelog.geometry.raster;

import java.util.Arrays;

/**
 * The see-through surfaces of one band. Layers are averaged with the nearer ones weighing more, so
 * nothing needs sorting, and what they let through is exact.
 */
final class Glass {
  /** Red, green, blue, their weight, and the opacity of all layers together. */
  private static final int CHANNELS = 5;

  /** The weight of the farthest layer, relative to the nearest. */
  private static final double BACK_WEIGHT = 0.05;

  private final Band band;
  private final Haze haze;
  private final int width;
  private float[] sums = new float[0];

  Glass(Band band, Haze haze) {
    this.band = band;
    this.haze = haze;
    width = band.width / Lens.SAMPLES;
  }

  void draw(Projection seen, int triangle) {
    Spans spans = band.spans;
    if (!band.takeUp(seen, triangle)) {
      return;
    }
    if (sums.length == 0) {
      sums = new float[CHANNELS * width * Band.PIXEL_ROWS];
    }
    Slope depths = seen.depthsOf(triangle, spans);
    Skin skin = Skin.of(seen, triangle, spans);
    double alpha = seen.figure.paint().color().alpha();
    int top = Lens.SAMPLES * band.firstPixelRow();
    int end = Math.min(top + Lens.SAMPLES * band.pixelRows(), spans.bottom);
    for (int y = even(Math.max(top, spans.top)); y < end; y += 2) {
      if (spans.row(y, band.width)) {
        for (int x = even(spans.left); x < spans.right; x += 2) {
          double depth = depths.at(x + 0.5, y + 0.5);
          if (depth > band.depths[band.at(x, y)] + Band.TIE) {
            add((y - top) / 2 * width + x / 2, skin.colorAt(x + 0.5, y + 0.5), alpha, depth);
          }
        }
      }
    }
  }

  /** Lays what was drawn over the pixels, and starts afresh. */
  void print(Canvas canvas) {
    for (int pixel = 0; CHANNELS * pixel < sums.length; pixel++) {
      int at = CHANNELS * pixel;
      float weight = sums[at + 3];
      if (weight > 0) {
        int color =
            (int) (sums[at] / weight) << 16
                | (int) (sums[at + 1] / weight) << 8
                | (int) (sums[at + 2] / weight);
        int to = canvas.offset(band.firstPixelRow() + pixel / width) + pixel % width;
        canvas.pixels()[to] = Rgb.mix(canvas.pixels()[to], color, sums[at + 4]);
        Arrays.fill(sums, at, at + CHANNELS, 0);
      }
    }
  }

  private void add(int pixel, int rgb, double alpha, double depth) {
    double nearness = 1 - haze.share(depth);
    float weight = (float) (alpha * (BACK_WEIGHT + nearness * nearness * nearness));
    int at = CHANNELS * pixel;
    sums[at] += weight * (rgb >> 16 & 255);
    sums[at + 1] += weight * (rgb >> 8 & 255);
    sums[at + 2] += weight * (rgb & 255);
    sums[at + 3] += weight;
    sums[at + 4] += (float) alpha * (1 - sums[at + 4]);
  }

  private static int even(int sample) {
    return (sample + 1) & ~1;
  }
}
