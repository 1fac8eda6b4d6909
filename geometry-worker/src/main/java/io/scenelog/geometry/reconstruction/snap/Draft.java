package io.scenelog.geometry.reconstruction.snap;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.surface.Anchor;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** One region's surface while it is being snapped. Each snap that is kept takes a freedom away. */
final class Draft {
  private static final int MOST_POINTS = 256;

  /** A snap may raise the mean square residual by this factor. */
  private static final double GROWTH = 1.3;

  /** A scan's noise is coarse but averages out, so it takes more points and allows less. */
  private static final int MOST_SCANNED_POINTS = 1000;

  private static final double SCAN_GROWTH = 1.1;

  /** A snap may also add this much to the sum of squares, in squared tolerances. */
  private static final double SLACK = 1.5;

  final Points points;
  final Vec3 centroid;
  final double extent;
  private final double allowed;
  private final Set<Freedom> free;
  private Revolution shape;

  Draft(Surface surface, Points all, Noise noise) {
    points = all.thinned(noise.scan() ? MOST_SCANNED_POINTS : MOST_POINTS);
    centroid = points.centroid();
    extent = points.radius();
    free = Freedom.of(surface.type());
    shape = Revolution.of(surface, centroid);
    double rms = points.rms(surface);
    double slack = SLACK * noise.tolerance() * noise.tolerance() / points.count();
    allowed = Math.sqrt((noise.scan() ? SCAN_GROWTH : GROWTH) * rms * rms + slack);
  }

  Revolution shape() {
    return shape;
  }

  boolean free(Freedom freedom) {
    return free.contains(freedom);
  }

  /**
   * Fits the rest of a shape with some of it held, and keeps that if the points still lie on it.
   */
  boolean hold(Revolution wanted, Freedom... held) {
    Set<Freedom> rest = EnumSet.noneOf(Freedom.class);
    rest.addAll(free);
    Arrays.stream(held).forEach(rest::remove);
    boolean kept = keep(Refinement.of(wanted, points, List.of(), rest));
    if (kept) {
      free.retainAll(rest);
    }
    return kept;
  }

  /** Pulls the surface through points that depend on where it is, if the rest allow it. */
  void anchor(Function<Surface, List<Anchor>> anchors) {
    Revolution pulled = shape;
    for (int round = 0; round < 3; round++) {
      pulled = Refinement.of(pulled, points, anchors.apply(pulled.surface()), free);
    }
    keep(pulled);
  }

  private boolean keep(Revolution candidate) {
    boolean fits = points.rms(candidate.surface()) <= allowed;
    if (fits) {
      shape = candidate;
    }
    return fits;
  }
}
