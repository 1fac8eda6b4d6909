package io.scenelog.geometry.reconstruction.segment;

import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Picks;
import java.util.Arrays;
import java.util.stream.DoubleStream;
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
    int[] picks =
        IntStream.range(0, Math.min(all.length, SAMPLE))
            .map(pick -> Picks.among(all.length, pick, SAMPLE))
            .toArray();
    // What should have been zero is often printed as a tiny number.
    double[] values =
        Arrays.stream(picks)
            .mapToDouble(at -> Math.abs(all[at]))
            .filter(value -> value > 1e-9 * mesh.size())
            .toArray();
    double largest = Arrays.stream(values).max().orElse(1);
    double lead = decade(largest);
    boolean floats = Arrays.stream(values).allMatch(value -> value == (float) value);
    double step = floats ? Math.ulp((float) largest) : 8 * Math.ulp(largest);
    // Measured from the first vertex, so that fixed decimals still show after the part was moved.
    double fixed =
        printed(
            Arrays.stream(picks).mapToDouble(at -> (all[at] - all[at % 3]) / lead),
            1.5 * step / lead);
    double floating =
        printed(Arrays.stream(values).map(value -> value / decade(value)), floats ? 6e-7 : 1e-14);
    double printed = lead * Math.max(fixed, floating);
    return printed > COARSEST * mesh.size() ? step : Math.max(step, printed);
  }

  /** The coarsest power of ten of which all values are multiples, to within a slack, or 0. */
  private static double printed(DoubleStream scaled, double slack) {
    double[] values = scaled.toArray();
    for (int digits = 1; digits <= MOST_DIGITS; digits++) {
      double step = Math.pow(10, -digits);
      if (Arrays.stream(values).allMatch(value -> multiple(value, step, slack))) {
        long witnesses =
            Arrays.stream(values)
                .filter(value -> !multiple(value, 10 * step, slack))
                .distinct()
                .count();
        return witnesses >= WITNESSES && step > 5 * slack ? step : 0;
      }
    }
    return 0;
  }

  private static boolean multiple(double value, double step, double slack) {
    return Math.abs(value - Math.rint(value / step) * step) <= slack;
  }

  private static double decade(double value) {
    return Math.pow(10, Math.floor(Math.log10(value)));
  }
}
