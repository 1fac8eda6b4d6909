package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Picks;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Finds the step to which a file rounded its coordinates: a float's, or its last printed digit. */
final class Rounding {
  private static final int MOST_DIGITS = 8;

  /** So many different values must need the last digit, or they are a designer's round numbers. */
  private static final int WITNESSES = 24;

  /** Relative to the mesh's size: a coarser step is a grid that the part was drawn on. */
  private static final double COARSEST = 2e-4;

  private static final int SAMPLE = 6000;

  private Rounding() {}

  static double of(CleanMesh mesh) {
    double[] all = mesh.positions();
    double[] values =
        IntStream.range(0, Math.min(all.length, SAMPLE))
            .mapToDouble(pick -> Math.abs(all[Picks.among(all.length, pick, SAMPLE)]))
            // What should have been zero is often printed as a tiny number.
            .filter(value -> value > 1e-9 * mesh.size())
            .toArray();
    double largest = Arrays.stream(values).max().orElse(1);
    boolean floats = Arrays.stream(values).allMatch(value -> value == (float) value);
    double slack = floats ? Math.ulp(1f) : 4 * Math.ulp(1.0);
    double step = floats ? Math.ulp((float) largest) : 0;
    double fixed = printed(values, slack, _ -> decade(largest));
    double floating = printed(values, slack, Rounding::decade);
    double printed = decade(largest) * Math.max(fixed, floating);
    return printed > COARSEST * mesh.size() ? step : Math.max(step, printed);
  }

  /**
   * The coarsest step, relative to each value's leading place, of which all are multiples, or 0.
   */
  private static double printed(double[] values, double slack, DoubleUnaryOperator lead) {
    double[] scaled =
        Arrays.stream(values).map(value -> value / lead.applyAsDouble(value)).toArray();
    for (int digits = 1; digits <= MOST_DIGITS; digits++) {
      double step = Math.pow(10, -digits);
      if (Arrays.stream(scaled).allMatch(value -> multiple(value, step, slack))) {
        long witnesses =
            Arrays.stream(scaled)
                .filter(value -> !multiple(value, 10 * step, slack))
                .distinct()
                .count();
        return witnesses >= WITNESSES && step > 20 * slack ? step : 0;
      }
    }
    return 0;
  }

  private static boolean multiple(double value, double step, double slack) {
    return Math.abs(value - Math.rint(value / step) * step) <= slack * value;
  }

  private static double decade(double value) {
    return Math.pow(10, Math.floor(Math.log10(value)));
  }
}
