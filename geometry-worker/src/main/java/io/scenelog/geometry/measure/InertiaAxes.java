package io.scenelog.geometry.measure;

import io.scenelog.contracts.inspection.Metrics.PrincipalAxes;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.shape.Moments;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Finds the axes of inertia by turning a frame until no two of its axes are coupled (Jacobi). */
final class InertiaAxes {
  /** Each sweep squares the error, so this many reach the last digit. */
  private static final int SWEEPS = 8;

  /** Coupling below this share of the two moments is noise, and must not tilt a symmetric part. */
  private static final double UNCOUPLED = 1e-10;

  private InertiaAxes() {}

  static PrincipalAxes of(Moments moments) {
    Vec3[] frame = {Vec3.X, Vec3.Y, Vec3.Z};
    for (int step = 0; step < 3 * SWEEPS; step++) {
      uncouple(moments, frame, step % 3, (step + 1) % 3);
    }
    Arrays.sort(frame, Comparator.comparingDouble(axis -> about(moments, axis)));
    List<Vec3> axes = List.of(frame[0], frame[1], frame[0].cross(frame[1]));
    return new PrincipalAxes(axes, axes.stream().map(axis -> about(moments, axis)).toList());
  }

  private static void uncouple(Moments moments, Vec3[] frame, int i, int j) {
    Vec3 a = frame[i];
    Vec3 b = frame[j];
    double coupling = a.dot(moments.inertiaTimes(b));
    if (Math.abs(coupling) > UNCOUPLED * Math.abs(about(moments, a) + about(moments, b))) {
      double angle = Math.atan(2 * coupling / (about(moments, a) - about(moments, b))) / 2;
      frame[i] = a.times(Math.cos(angle)).plus(b.times(Math.sin(angle)));
      frame[j] = b.times(Math.cos(angle)).minus(a.times(Math.sin(angle)));
    }
  }

  private static double about(Moments moments, Vec3 axis) {
    return axis.dot(moments.inertiaTimes(axis));
  }
}
