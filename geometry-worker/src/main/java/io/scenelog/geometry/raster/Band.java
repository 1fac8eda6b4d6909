package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Bounds;
import java.util.Arrays;

/**
 * The samples of a few rows of pixels, few enough to stay in a core's cache. Each holds the depth
 * and the owner of the nearest opaque surface, which is shaded only once it has won.
 */
final class Band {
  static final int PIXEL_ROWS = 32;

  /** Rows of samples above and below, which the lines along its borders are tested against. */
  static final int APRON = 4;

  /** The reach of what touches no band. */
  static final int NONE = 1 << 16;

  private static final int SAMPLE_ROWS = Lens.SAMPLES * PIXEL_ROWS;

  /** In samples. Of two surfaces this close the first stays, so coincident faces do not flicker. */
  static final float TIE = 0.02f;

  /** In samples: how far behind a surface a line or a point may be, and still lie on it. */
  private static final double ON_SURFACE = 2.5;

  final int width;
  final float[] depths;
  final Spans spans = new Spans();

  /** Its rows of samples run from {@code top} up to {@code bottom}, the aprons included. */
  int top;

  int bottom;
  int number;

  private final Lens lens;
  private final int[] owners;
  private final Owners known = new Owners();
  private int[] windings = new int[0];

  /** Nothing was drawn outside the columns of samples from {@code left} up to {@code right}. */
  private int left;

  private int right;

  Band(Lens lens) {
    this.lens = lens;
    width = Lens.SAMPLES * lens.width();
    depths = new float[width * (SAMPLE_ROWS + 2 * APRON)];
    owners = new int[depths.length];
    right = width;
  }

  /** The first and last band that lie on some rows of samples, in one number. */
  static int reached(double top, double bottom) {
    int first = Math.clamp((long) Math.floor((top - APRON) / SAMPLE_ROWS), 0, Short.MAX_VALUE);
    int last = Math.clamp((long) Math.floor((bottom + APRON) / SAMPLE_ROWS), -1, Short.MAX_VALUE);
    return last < first ? NONE : first << 16 | last;
  }

  static int first(int reach) {
    return reach >> 16;
  }

  static int last(int reach) {
    return reach & 0xFFFF;
  }

  void start(int band) {
    number = band;
    top = band * SAMPLE_ROWS - APRON;
    bottom = (band + 1) * SAMPLE_ROWS + APRON;
    for (int y = top; y < bottom && left < right; y++) {
      Arrays.fill(depths, at(left, y), at(right, y), Float.NEGATIVE_INFINITY);
      Arrays.fill(owners, at(left, y), at(right, y), Owners.NOBODY);
    }
    left = width;
    right = 0;
    known.clear();
  }

  /** Makes ready for what lies within a box of samples. */
  void admit(Bounds box) {
    left = Math.min(left, firstColumn(box) & ~1);
    right = Math.max(right, (lastColumn(box) | 1) + 1);
  }

  /** Whether what has been drawn lies before all of a box of samples, and before its lines. */
  boolean hides(Bounds box) {
    float front = (float) (box.max().z() + ON_SURFACE * lens.unitDepth(box.max().z()));
    int from = firstColumn(box);
    int last = lastColumn(box);
    for (int y = rowFrom(box.min().y() - APRON), end = rowUpTo(box.max().y() + APRON);
        y < end;
        y++) {
      for (int at = at(from, y), stop = at(last, y); at <= stop; at++) {
        if (depths[at] <= front) {
          return false;
        }
      }
    }
    return true;
  }

  private int firstColumn(Bounds box) {
    return (int) Math.clamp(box.min().x() - APRON, 0, width - 1);
  }

  private int lastColumn(Bounds box) {
    return (int) Math.clamp(box.max().x() + APRON, 0, width - 1);
  }

  int firstPixelRow() {
    return number * PIXEL_ROWS;
  }

  int pixelRows() {
    return Math.min(PIXEL_ROWS, lens.height() - firstPixelRow());
  }

  /** Where a sample is kept. */
  int at(int x, int y) {
    return (y - top) * width + x;
  }

  int rowFrom(double y) {
    return Math.max(top, (int) Math.ceil(y - 0.5));
  }

  int rowUpTo(double y) {
    return (int) Math.min(bottom, Math.floor(y + 0.5));
  }

  /** Puts a triangle in the spans, and says whether it has any area. */
  boolean takeUp(Projection seen, int triangle) {
    int a = seen.corners[3 * triangle];
    int b = seen.corners[3 * triangle + 1];
    int c = seen.corners[3 * triangle + 2];
    if (!spans.set(seen, a, b, c)) {
      return false;
    }
    spans.scan(rowFrom(seen.top(a, b, c)), rowUpTo(seen.bottom(a, b, c)));
    return true;
  }

  void draw(Projection seen, int triangle) {
    if (!takeUp(seen, triangle)) {
      return;
    }
    Slope depth = seen.depthsOf(triangle, spans);
    boolean won = false;
    for (int y = spans.top; y < spans.bottom; y++) {
      if (spans.row(y, right)) {
        won |= fill(y, Math.max(left, spans.left), spans.right, depth);
      }
    }
    if (won) {
      known.addTriangle(seen, triangle);
    }
  }

  /** Fills what the outline of a figure's cut winds around. */
  void cap(Projection seen, Slope depth) {
    if (windings.length == 0) {
      windings = new int[depths.length];
    }
    // The columns in which the outline was met.
    int[] extent = {width, 0};
    seen.cutBins.forEach(number, segment -> wind(seen.cut.ends, 6 * segment, extent));
    for (int y = top; y < bottom; y++) {
      int winding = 0;
      int from = 0;
      for (int x = extent[0]; x < extent[1]; x++) {
        int turn = windings[at(x, y)];
        if (turn != 0) {
          windings[at(x, y)] = 0;
          if (winding != 0) {
            fill(y, from, x, depth);
          }
          winding += turn;
          from = x;
        }
      }
      if (winding != 0) {
        fill(y, from, right, depth);
      }
    }
    known.addCap(seen);
  }

  /**
   * Whether a point shows. One sample around it is enough, or slopes would hide their own edges.
   */
  boolean shows(double x, double y, double depth) {
    int column = Math.max(0, Math.min(width - 2, (int) (x - 0.5)));
    int at = at(column, top + Math.max(0, Math.min(bottom - top - 2, (int) (y - 0.5 - top))));
    double front = depth + ON_SURFACE * lens.unitDepth(depth);
    return depths[at] <= front
        || depths[at + 1] <= front
        || depths[at + width] <= front
        || depths[at + width + 1] <= front;
  }

  /** The figure that a pixel shows, or -1. */
  int figureAt(int x, int y) {
    return known.figureOf(owners[at(Lens.SAMPLES * x, Lens.SAMPLES * y)]);
  }

  /** Shades a row of pixels. Samples of one pixel that lie on one face share their colour. */
  void resolve(int row, Haze haze, int[] pixels, int offset) {
    int y = Lens.SAMPLES * row;
    for (int x = left, at = at(left, y); x < right; x += 2, at += 2) {
      int a = owners[at];
      int b = owners[at + 1];
      int c = owners[at + width];
      int d = owners[at + width + 1];
      if (((a ^ b) | (a ^ c) | (a ^ d)) != 0) {
        int first = color(a, at, x, y, haze);
        int second = known.alike(b, a) ? first : color(b, at + 1, x + 1, y, haze);
        int third = known.alike(c, a) ? first : color(c, at + width, x, y + 1, haze);
        int fourth =
            known.alike(d, b)
                ? second
                : known.alike(d, c) ? third : color(d, at + width + 1, x + 1, y + 1, haze);
        pixels[offset + (x >> 1)] = Rgb.mean(first, second, third, fourth);
      } else if (a != Owners.NOBODY) {
        pixels[offset + (x >> 1)] = color(a, at, x, y, haze);
      }
    }
  }

  private int color(int owner, int at, int x, int y, Haze haze) {
    return owner == Owners.NOBODY
        ? Rgb.PAPER
        : haze.dim(known.colorAt(owner, x + 0.5, y + 0.5), depths[at]);
  }

  /** Gives the samples of a span that are nearer than before to the owner that is added next. */
  private boolean fill(int y, int from, int to, Slope slope) {
    int owner = known.next();
    double depth = slope.at(from + 0.5, y + 0.5);
    double step = slope.perX();
    boolean won = false;
    for (int at = at(from, y), end = at(to, y); at < end; at++, depth += step) {
      if ((float) depth > depths[at] + TIE) {
        depths[at] = (float) depth;
        owners[at] = owner;
        won = true;
      }
    }
    return won;
  }

  private void wind(float[] ends, int at, int[] extent) {
    double rise = (double) ends[at + 4] - ends[at + 1];
    int end = Math.min(bottom, (int) Math.ceil(Math.max(ends[at + 1], ends[at + 4]) - 0.5));
    for (int y = rowFrom(Math.min(ends[at + 1], ends[at + 4])); y < end; y++) {
      double crossing = ends[at] + (y + 0.5 - ends[at + 1]) / rise * (ends[at + 3] - ends[at]);
      int x = Math.max(left, (int) Math.ceil(crossing - 0.5));
      if (x < right) {
        windings[at(x, y)] += rise > 0 ? 1 : -1;
        extent[0] = Math.min(extent[0], x);
        extent[1] = Math.max(extent[1], x + 1);
      }
    }
  }
}
