package io.scenelog.geometry.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
  private final List<Owner> known = new ArrayList<>();
  private int[] windings = new int[0];

  private static final class Owner {
    final Projection seen;
    final int triangle;
    @Nullable Skin skin;

    Owner(Projection seen, int triangle, @Nullable Skin skin) {
      this.seen = seen;
      this.triangle = triangle;
      this.skin = skin;
    }
  }

  Band(Lens lens) {
    this.lens = lens;
    width = Lens.SAMPLES * lens.width();
    depths = new float[width * (SAMPLE_ROWS + 2 * APRON)];
    owners = new int[depths.length];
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
    Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    Arrays.fill(owners, -1);
    known.clear();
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

  void draw(Projection seen, int triangle) {
    int a = seen.corners[3 * triangle];
    int b = seen.corners[3 * triangle + 1];
    int c = seen.corners[3 * triangle + 2];
    if (!spans.set(seen, a, b, c) || (!spans.facing() && seen.backsHidden)) {
      return;
    }
    Slope depth = spans.spread(seen.rawDepth(a), seen.rawDepth(b), seen.rawDepth(c));
    boolean won = false;
    int end = rowUpTo(seen.bottom(a, b, c));
    for (int y = rowFrom(seen.top(a, b, c)); y < end; y++) {
      if (spans.row(y, width)) {
        won |= fill(y, spans.left, spans.right, depth);
      }
    }
    if (won) {
      known.add(new Owner(seen, triangle, null));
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
        fill(y, from, width, depth);
      }
    }
    known.add(new Owner(seen, 0, Skin.Hatched.of(seen)));
  }

  /**
   * Whether a point shows. One sample around it is enough, or slopes would hide their own edges.
   */
  boolean shows(double x, double y, double depth) {
    int left = Math.clamp((int) (x - 0.5), 0, width - 2);
    int at = at(left, Math.clamp((int) Math.floor(y - 0.5), top, bottom - 2));
    double front = depth + ON_SURFACE * lens.unitDepth(depth);
    return depths[at] <= front
        || depths[at + 1] <= front
        || depths[at + width] <= front
        || depths[at + width + 1] <= front;
  }

  /** The figure that a pixel shows, or -1. */
  int figureAt(int x, int y) {
    int owner = owners[at(Lens.SAMPLES * x, Lens.SAMPLES * y)];
    return owner < 0 ? -1 : known.get(owner).seen.index;
  }

  /** Shades a row of pixels. Where all four samples have one owner, once is enough. */
  void resolve(int row, Haze haze, int[] pixels, int offset) {
    int y = Lens.SAMPLES * row;
    for (int x = 0, at = at(0, y); x < width; x += 2, at += 2) {
      int owner = owners[at];
      if (owner != owners[at + 1]
          || owner != owners[at + width]
          || owner != owners[at + width + 1]) {
        pixels[offset + x / 2] =
            Rgb.mean(
                color(at, x + 0.5, y + 0.5, haze),
                color(at + 1, x + 1.5, y + 0.5, haze),
                color(at + width, x + 0.5, y + 1.5, haze),
                color(at + width + 1, x + 1.5, y + 1.5, haze));
      } else if (owner >= 0) {
        pixels[offset + x / 2] = color(at, x + 1, y + 1, haze);
      }
    }
  }

  private int color(int at, double x, double y, Haze haze) {
    if (owners[at] < 0) {
      return Rgb.PAPER;
    }
    Owner owner = known.get(owners[at]);
    Skin skin = owner.skin;
    return haze.dim((skin == null ? dress(owner) : skin).colorAt(x, y), depths[at]);
  }

  private Skin dress(Owner owner) {
    int[] corners = owner.seen.corners;
    int first = 3 * owner.triangle;
    spans.set(owner.seen, corners[first], corners[first + 1], corners[first + 2]);
    Skin skin = Skin.of(owner.seen, owner.triangle, spans);
    owner.skin = skin;
    return skin;
  }

  /** Gives the samples of a span that are nearer than before to the owner that is added next. */
  private boolean fill(int y, int from, int to, Slope slope) {
    int owner = known.size();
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
      int x = Math.max(0, (int) Math.ceil(crossing - 0.5));
      if (x < width) {
        windings[at(x, y)] += rise > 0 ? 1 : -1;
        extent[0] = Math.min(extent[0], x);
        extent[1] = Math.max(extent[1], x + 1);
      }
    }
  }
}
