package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Scatter;
import java.util.List;

/** The mean of some vectors, and the direction in which they lie furthest apart. */
record Spread(Vec3 mean, Vec3 widest) {

  static Spread of(List<Vec3> vectors) {
    Vec3 mean = vectors.stream().reduce(Vec3.ZERO, Vec3::plus).times(1. / vectors.size());
    var scatter = new Scatter();
    vectors.forEach(vector -> scatter.add(vector.minus(mean)));
    return new Spread(mean, scatter.directions()[2]);
  }

  boolean beyondMean(Vec3 vector) {
    return vector.minus(mean).dot(widest) > 0;
  }
}
