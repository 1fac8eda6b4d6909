package io.scenelog.geometry.gltf;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** One animated value of a node: its translation, or its rotation as a quaternion. */
final class Curve {
  /** How long a jump takes once it is written as a steady motion, in seconds. */
  private static final double JUMP = 1e-3;

  private final double[] times;
  private final double[] values;
  private final int width;
  private final boolean steps;

  /** A spline has a tangent before and after each value. */
  private final boolean spline;

  Curve(GltfFile file, Gltf.Sampler sampler, int width) {
    this.width = width;
    times = file.read(sampler.input(), 1);
    values = file.read(sampler.output(), width);
    steps = sampler.interpolation().equals("STEP");
    spline = sampler.interpolation().equals("CUBICSPLINE");
    if (times.length == 0 || values.length != times.length * width * (spline ? 3 : 1)) {
      throw file.source()
          .unreadable(
              "is damaged: an animation has %d times and %d values",
              times.length, values.length / width);
    }
  }

  /** The moments between which it changes smoothly. */
  DoubleStream moments() {
    return steps
        ? Arrays.stream(times).flatMap(time -> DoubleStream.of(time - JUMP, time))
        : Arrays.stream(times);
  }

  double[] at(double time) {
    int found = Arrays.binarySearch(times, time);
    int key = found >= 0 ? found : Math.max(0, -found - 2);
    if (steps || key == times.length - 1 || time <= times[key] || times[key + 1] <= times[key]) {
      return value(key, 0);
    }
    double span = times[key + 1] - times[key];
    double share = (time - times[key]) / span;
    double[] from = value(key, 0);
    double[] to = value(key + 1, 0);
    if (width == 4 && !spline) {
      return Quaternion.of(from).towards(Quaternion.of(to), share).toArray();
    }
    double ease = spline ? share * share * (3 - 2 * share) : share;
    double[] mixed = new double[width];
    Arrays.setAll(mixed, i -> from[i] + ease * (to[i] - from[i]));
    if (spline) {
      double[] leaving = value(key, 1);
      double[] arriving = value(key + 1, -1);
      Arrays.setAll(
          mixed,
          i ->
              mixed[i]
                  + span * share * (1 - share) * ((1 - share) * leaving[i] - share * arriving[i]));
    }
    return mixed;
  }

  /** A key's value, or with -1 and 1 its tangents. */
  private double[] value(int key, int side) {
    int at = width * (spline ? 3 * key + 1 + side : key);
    return Arrays.copyOfRange(values, at, at + width);
  }
}
