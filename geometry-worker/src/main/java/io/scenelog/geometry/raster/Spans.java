package io.scenelog.geometry.raster;

/**
 * The samples that one triangle covers, row by row. It works in homogeneous coordinates, so a
 * triangle that reaches behind the eye needs no clipping, and a section is just a fourth side. Two
 * triangles get the same numbers for the edge that they share, which leaves no gap between them.
 */
final class Spans {
  private static final int SECTION = 3;
  private static final int SIDES = 4;

  private final double[] perX = new double[SIDES];
  private final double[] perY = new double[SIDES];
  private final double[] base = new double[SIDES];
  private int sides;
  private double determinant;

  /** Where each side crosses row 0 and how it drifts with each row: left sides, then right. */
  private final double[] crossing = new double[2 * SIDES];

  private final double[] drift = new double[2 * SIDES];

  /** How many sides bound it on the hand that has more. */
  private int mostSides;

  /** It covers nothing outside the rows from {@code top} up to {@code bottom}. */
  int top;

  int bottom;

  /** The present row is covered from {@code left} up to {@code right}. */
  int left;

  int right;

  /** Takes up a triangle, given three vertices of a projection. It is false if that has no area. */
  boolean set(Projection figure, int a, int b, int c) {
    float[] points = figure.points;
    side(0, points, 4 * b, 4 * c);
    side(1, points, 4 * c, 4 * a);
    side(2, points, 4 * a, 4 * b);
    determinant =
        points[4 * a + 3] * (perX[0] * points[4 * a] + perY[0] * points[4 * a + 1] + base[0]);
    sides = SECTION;
    float[] beyond = figure.beyond;
    if (beyond.length > 0 && (beyond[a] > 0 || beyond[b] > 0 || beyond[c] > 0)) {
      perX[SECTION] = -blend(perX, beyond[a], beyond[b], beyond[c]);
      perY[SECTION] = -blend(perY, beyond[a], beyond[b], beyond[c]);
      base[SECTION] = -blend(base, beyond[a], beyond[b], beyond[c]);
      sides++;
    }
    return determinant != 0;
  }

  /** Whether its outside is turned to the eye. */
  boolean facing() {
    return determinant < 0;
  }

  /** Spreads a value of each corner over it. What comes out is divided by the remoteness. */
  Slope spread(double a, double b, double c) {
    double share = 1 / determinant;
    return new Slope(
        share * blend(perX, a, b, c), share * blend(perY, a, b, c), share * blend(base, a, b, c));
  }

  /** Prepares for {@link #row}, within some rows. */
  void scan(int from, int upTo) {
    top = from;
    bottom = upTo;
    for (int side = 0; side < SIDES; side++) {
      crossing[side] = 0;
      crossing[SIDES + side] = Integer.MAX_VALUE;
      drift[side] = 0;
      drift[SIDES + side] = 0;
    }
    int lefts = 0;
    int rights = 0;
    for (int side = 0; side < sides; side++) {
      if (perX[side] == 0) {
        stopAtLevel(side);
      } else {
        int slot = perX[side] * determinant > 0 ? lefts++ : SIDES + rights++;
        double share = -1 / perX[side];
        drift[slot] = share * perY[side];
        // Samples lie at the middles of their squares, and a cast rounds down.
        crossing[slot] = share * (base[side] + perY[side] / 2) + 0.5;
      }
    }
    mostSides = Math.max(lefts, rights);
  }

  /** Finds what it covers of one row, and says whether that is anything. */
  boolean row(int row, int width) {
    int from = Math.max(0, Math.max(column(0, row), column(1, row)));
    int to = Math.min(width, Math.min(column(SIDES, row), column(SIDES + 1, row)));
    for (int slot = 2; slot < mostSides; slot++) {
      from = Math.max(from, column(slot, row));
      to = Math.min(to, column(SIDES + slot, row));
    }
    left = from;
    right = to;
    return from < to;
  }

  private int column(int slot, double row) {
    return (int) (crossing[slot] + drift[slot] * row);
  }

  /** A row that lies exactly on a level side goes to the triangle below it. */
  private void stopAtLevel(int side) {
    double inward = perY[side] * determinant;
    int row = (int) Math.ceil(-base[side] / perY[side] - 0.5);
    if (inward > 0) {
      top = Math.max(top, row);
    } else if (inward < 0) {
      bottom = Math.min(bottom, row);
    } else if (base[side] * determinant < 0) {
      bottom = top;
    }
  }

  private void side(int side, float[] points, int from, int to) {
    double weight = (double) points[from + 3] * points[to + 3];
    perX[side] = weight * ((double) points[from + 1] - points[to + 1]);
    perY[side] = weight * ((double) points[to] - points[from]);
    base[side] =
        weight * ((double) points[from] * points[to + 1] - (double) points[from + 1] * points[to]);
  }

  private static double blend(double[] sides, double a, double b, double c) {
    return sides[0] * a + sides[1] * b + sides[2] * c;
  }
}
