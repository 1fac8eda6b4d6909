package io.scenelog.geometry.reconstruction.surface;

/** A small linear least-squares problem, gathered row by row into its normal equations. */
public final class LeastSquares {
  /** Relative to each unknown's own weight: enough to pin those that the rows leave open. */
  private static final double LEAST_DAMPING = 1e-14;

  private final int size;
  private final double[] matrix;
  private final double[] right;

  public LeastSquares(int size) {
    this.size = size;
    this.matrix = new double[size * size];
    this.right = new double[size];
  }

  /** Asks that the unknowns, times the row, come to a value. */
  public void add(double value, double... row) {
    for (int i = 0; i < size; i++) {
      double factor = row[i];
      right[i] += factor * value;
      for (int j = 0; j <= i; j++) {
        matrix[i * size + j] += factor * row[j];
      }
    }
  }

  public double[] solve() {
    return solve(0);
  }

  /** Solves by Cholesky's method. An unknown on which nothing depends comes out as zero. */
  double[] solve(double damping) {
    double[] lower = new double[size * size];
    double[] x = right.clone();
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        double sum = matrix[i * size + j] * (i == j ? 1 + damping + LEAST_DAMPING : 1);
        for (int k = 0; k < j; k++) {
          sum -= lower[i * size + k] * lower[j * size + k];
        }
        if (j < i) {
          lower[i * size + j] = sum / lower[j * size + j];
          x[i] -= lower[i * size + j] * x[j];
        } else {
          lower[i * size + i] = sum > 0 ? Math.sqrt(sum) : Double.POSITIVE_INFINITY;
        }
      }
      x[i] /= lower[i * size + i];
    }
    for (int i = size - 1; i >= 0; i--) {
      for (int k = i + 1; k < size; k++) {
        x[i] -= lower[k * size + i] * x[k];
      }
      x[i] /= lower[i * size + i];
    }
    return x;
  }
}
