package io.scenelog.geometry.shape;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;

/** Diagonalises a symmetric tensor by turning a frame until no two axes are coupled (Jacobi). */
public final class Eigenvectors {
  /** Each sweep squares the error, so this many reach the last digit. */
  private static final int SWEEPS = 8;

  /** Coupling below this share of the two values is noise, and must not tilt a symmetric part. */
  private static final double UNCOUPLED = 1e-10;

  private Eigenvectors() {}

  /** Three unit vectors, from the least eigenvalue to the greatest. */
  public static Vec3[] of(UnaryOperator<Vec3> tensor) {
    Vec3[] frame = {Vec3.X, Vec3.Y, Vec3.Z};
    for (int step = 0, settled = 0; step < 3 * SWEEPS && settled < 3; step++) {
      settled = uncouple(tensor, frame, step % 3, (step + 1) % 3) ? 0 : settled + 1;
    }
    Arrays.sort(frame, Comparator.comparingDouble(axis -> axis.dot(tensor.apply(axis))));
    return frame;
  }

  private static boolean uncouple(UnaryOperator<Vec3> tensor, Vec3[] frame, int i, int j) {
    Vec3 a = frame[i];
    Vec3 b = frame[j];
    Vec3 image = tensor.apply(b);
    double coupling = a.dot(image);
    double first = a.dot(tensor.apply(a));
    double second = b.dot(image);
    boolean coupled = Math.abs(coupling) > UNCOUPLED * Math.abs(first + second);
    if (coupled) {
      double angle = Math.atan(2 * coupling / (first - second)) / 2;
      double cos = Math.cos(angle);
      double sin = Math.sin(angle);
      frame[i] = a.times(cos).plus(b.times(sin));
      frame[j] = b.times(cos).minus(a.times(sin));
    }
    return coupled;
  }
}
