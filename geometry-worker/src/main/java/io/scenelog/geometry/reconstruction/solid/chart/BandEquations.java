package io.scenelog.geometry.reconstruction.solid.chart;

/** Linear least squares whose equations each touch only unknowns that are close in number. */
final class BandEquations {
  private final double[][] band;
  private final double[] right;
  private final int width;

  /** The width is how far apart two unknowns of one equation may be. */
  BandEquations(int unknowns, int width) {
    this.band = new double[unknowns][width + 1];
    this.right = new double[unknowns];
    this.width = width;
  }

  /** Asks that some unknowns, in rising order and times their factors, add up to a value. */
  void add(int[] unknowns, double[] factors, double value, double weight) {
    for (int one = 0; one < unknowns.length; one++) {
      double weighted = weight * factors[one];
      right[unknowns[one]] += weighted * value;
      double[] row = band[unknowns[one]];
      for (int other = one; other < unknowns.length; other++) {
        row[unknowns[other] - unknowns[one]] += weighted * factors[other];
      }
    }
  }

  /** Uses the equations up. Unknowns that they leave open come out huge, or not as numbers. */
  double[] solve() {
    int count = right.length;
    for (int pivot = 0; pivot < count; pivot++) {
      double[] row = band[pivot];
      for (int below = 1; below <= width && pivot + below < count; below++) {
        double factor = row[below] / row[0];
        double[] other = band[pivot + below];
        for (int column = below; column <= width; column++) {
          other[column - below] -= factor * row[column];
        }
        right[pivot + below] -= factor * right[pivot];
      }
    }
    for (int pivot = count - 1; pivot >= 0; pivot--) {
      for (int column = 1; column <= width && pivot + column < count; column++) {
        right[pivot] -= band[pivot][column] * right[pivot + column];
      }
      right[pivot] /= band[pivot][0];
    }
    return right;
  }
}
