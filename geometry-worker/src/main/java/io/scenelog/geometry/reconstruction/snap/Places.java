package io.scenelog.geometry.reconstruction.snap;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The planes and axes that the surer regions have settled, for the rest to share. */
final class Places {
  /** How many tolerances a region is moved at most. */
  private static final double REACH = 30;

  private final double reach;

  /** For each direction, its planes by their height. */
  private final Map<Vec3, NavigableMap<Double, Vec3>> planes = new HashMap<>();

  /** For each direction, its axes by a sideways coordinate that no pattern of holes repeats. */
  private final Map<Vec3, NavigableMap<Double, Vec3>> axes = new HashMap<>();

  Places(double tolerance) {
    reach = REACH * tolerance;
  }

  void settle(Draft draft) {
    Revolution shape = draft.shape();
    Vec3 slant = new Vec3(1, Math.E, Math.PI);
    // Adding zero gives opposite directions the very same key.
    Vec3 axis = shape.axis().times(shape.axis().dot(slant) < 0 ? -1 : 1).plus(Vec3.ZERO);
    boolean flat = shape.type() == SurfaceType.PLANE;
    Vec3 scale = flat ? axis : Axes.radial(Vec3.ZERO, axis, slant);
    var known = (flat ? planes : axes).computeIfAbsent(axis, _ -> new TreeMap<>());
    double key = shape.origin().dot(scale);
    for (Vec3 place : known.subMap(key - reach, key + reach).values()) {
      Vec3 apart = place.minus(shape.origin());
      Vec3 move = flat ? axis.times(apart.dot(axis)) : Axes.across(apart, axis);
      Revolution moved = shape.withAxis(shape.origin().plus(move), axis);
      if (move.length() <= reach
          && draft.hold(moved, flat ? Freedom.SLIDE : Freedom.SHIFT, Freedom.TILT)) {
        return;
      }
    }
    known.put(key, shape.origin());
  }
}
