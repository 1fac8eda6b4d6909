package io.scenelog.geometry.reconstruction.snap;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The directions that the surer regions have settled, for the rest to be parallel or square to. */
final class Directions {
  /** So many are offered to every region; those that come later only to their neighbours. */
  private static final int SHARED = 48;

  /** The widest turn, in radians, that is tried. */
  private static final double WIDEST = Math.toRadians(3);

  private final List<Vec3> shared = new ArrayList<>(List.of(Vec3.X, Vec3.Y, Vec3.Z));

  /** Turns a draft to a known direction, else square to two or to one, else notes its own. */
  void settle(Draft draft, List<Vec3> nearby) {
    Revolution shape = draft.shape();
    Vec3 axis = shape.axis();
    List<Vec3> known = Stream.concat(shared.stream(), nearby.stream()).toList();
    for (Vec3 parallel : nearest(known, other -> other.cross(axis).length())) {
      if (draft.hold(shape.withAxis(shape.origin(), parallel), Freedom.TILT)) {
        return;
      }
    }
    List<Vec3> square = nearest(known, other -> Math.abs(other.dot(axis)));
    List<Vec3> choices = new ArrayList<>();
    for (Vec3 first : square) {
      square.stream()
          .map(first::cross)
          .filter(both -> both.length() > 0.5)
          .findFirst()
          .ifPresent(both -> choices.addFirst(both.unit()));
      choices.add(Axes.across(axis, first).unit());
    }
    for (Vec3 choice : choices) {
      if (draft.hold(shape.withAxis(shape.origin(), choice), Freedom.TILT)) {
        break;
      }
    }
    if (shared.size() < SHARED) {
      shared.add(draft.shape().axis());
    }
  }

  private static List<Vec3> nearest(List<Vec3> known, ToDoubleFunction<Vec3> miss) {
    return known.stream()
        .filter(other -> miss.applyAsDouble(other) < WIDEST)
        .distinct()
        .sorted(Comparator.comparingDouble(miss))
        .limit(3)
        .toList();
  }
}
