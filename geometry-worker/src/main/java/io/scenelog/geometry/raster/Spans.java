package io.scenelog.geometry.raster;

/**
 * The samples that one triangle covers, row by row. It works in homogeneous coordinates, so a
 * triangle that reaches behind the eye needs no clipping, and a section is just a fourth side. Two
 * triangles get the same numbers for the edge that they share, which leaves no gap between them.
 */
final class Spans {
  private static final int SECTION = 3;

  private final double[] perX = new double[4];
  private final double[] perY = new double[4];
  private final double[] base = new double[4];
  private final double[] drift = new double[4];
  private final double[] crossing = new double[4];
  private int sides;
  private double determinant;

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
    for (int side = 0; side < sides; side++) {
      drift[side] = -perY[side] / perX[side];
      crossing[side] = -base[side] / perX[side];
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

  /** Finds what it covers of one row, and says whether that is anything. */
  boolean row(int row, int width) {
    double y = row + 0.5;
    double from = 0;
    double to = width;
    for (int side = 0; side < sides; side++) {
      double inward = perX[side] * determinant;
      double x = drift[side] * y + crossing[side];
      if (inward > 0) {
        from = x > from ? x : from;
      } else if (inward < 0) {
        to = x < to ? x : to;
      } else if (outsideLevel(side, y)) {
        return false;
      }
    }
    left = (int) Math.ceil(from - 0.5);
    right = (int) Math.ceil(to - 0.5);
    return left < right;
  }

  /** A row that lies exactly on a level side goes to the triangle below it. */
  private boolean outsideLevel(int side, double y) {
    double inside = (perY[side] * y + base[side]) * determinant;
    return inside < 0 || (inside == 0 && perY[side] * determinant < 0);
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
