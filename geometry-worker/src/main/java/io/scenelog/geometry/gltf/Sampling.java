package io.scenelog.geometry.gltf;

import io.scenelog.contracts.manifest.Keyframe;
import io.scenelog.contracts.manifest.Motion;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Samples a rigid motion so that steady steps between the samples stay close to it. glTF and the
 * scene both take such steps: one point moves straight, while the body turns the short way about
 * it.
 */
final class Sampling {
  /** How far the steps may stray: in radians, and relative to the distance that one step covers. */
  private static final double STRAY = 0.005;

  /** A miss of less than this, in millimetres, is not seen. */
  private static final double UNSEEN = 1e-3;

  private static final int MOST_HALVINGS = 6;

  private final DoubleFunction<Placement> motion;
  private final Vec3 pivot;
  private final List<Keyframe> samples = new ArrayList<>();

  private Sampling(DoubleFunction<Placement> motion, Vec3 pivot) {
    this.motion = motion;
    this.pivot = pivot;
  }

  /** Keyframes at these moments, and wherever between them they are needed. */
  static List<Keyframe> of(DoubleFunction<Placement> motion, DoubleStream moments, Vec3 pivot) {
    var sampling = new Sampling(motion, pivot);
    // Files hold times as float32, in which no two may be equal.
    moments
        .map(time -> (float) Math.max(time, 0))
        .sorted()
        .distinct()
        .forEach(time -> sampling.reach(sampling.at(time), 0));
    return sampling.samples;
  }

  private Keyframe at(double time) {
    return Keyframe.of(time, motion.apply(time), pivot);
  }

  private void reach(Keyframe next, int halvings) {
    if (!samples.isEmpty() && halvings < MOST_HALVINGS) {
      Keyframe last = samples.getLast();
      double middle = (float) ((last.time() + next.time()) / 2);
      if (middle > last.time() && middle < next.time() && strays(last, next)) {
        reach(at(middle), halvings + 1);
        reach(next, halvings + 1);
        return;
      }
    }
    samples.add(next);
  }

  /** It looks off the middle, where a motion that eases in and out is on course. */
  private boolean strays(Keyframe from, Keyframe to) {
    double time = from.time() + 0.3 * (to.time() - from.time());
    Placement stepped = new Motion.Track(List.of(), List.of(from, to)).at(time);
    Placement real = motion.apply(time);
    double allowed = Math.max(UNSEEN, 2 * STRAY * from.translate().distance(to.translate()));
    return stepped.point(pivot).distance(real.point(pivot)) > allowed
        || stepped.x().distance(real.x()) > STRAY
        || stepped.y().distance(real.y()) > STRAY;
  }
}
