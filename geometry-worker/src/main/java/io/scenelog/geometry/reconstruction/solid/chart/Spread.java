package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The mean of some vectors, and a direction in which they lie far apart. */
record Spread(Vec3 mean, Vec3 widest) {
  private static final int POWER_STEPS = 8;

  static Spread of(List<Vec3> vectors) {
    Vec3 mean = vectors.stream().reduce(Vec3.ZERO, Vec3::plus).times(1. / vectors.size());
    List<Vec3> offsets = vectors.stream().map(vector -> vector.minus(mean)).toList();
    Vec3 widest = Collections.max(offsets, Comparator.comparingDouble(Vec3::length));
    for (int step = 0; step < POWER_STEPS; step++) {
      Vec3 sum = Vec3.ZERO;
      for (Vec3 offset : offsets) {
        sum = sum.plus(offset.times(offset.dot(widest)));
      }
      widest = Axes.unitOr(sum, Vec3.X);
    }
    return new Spread(mean, widest);
  }

  boolean beyondMean(Vec3 vector) {
    return vector.minus(mean).dot(widest) > 0;
  }
}
