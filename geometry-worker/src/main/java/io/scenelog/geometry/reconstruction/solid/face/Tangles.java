package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the borders to blame for loops that do not bound a face. */
final class Tangles {
  private record Stroke(Vec3 from, Vec3 to, @Nullable Border border) {
    double lowest() {
      return Math.min(from.x(), to.x());
    }

    double highest() {
      return Math.max(from.x(), to.x());
    }

    boolean parts(Stroke other) {
      Vec3 along = to.minus(from);
      return along.cross(other.from.minus(from)).z() * along.cross(other.to.minus(from)).z() < 0;
    }
  }

  private Tangles() {}

  /** The chains that cross others and, if there should be one outer loop, those of stray loops. */
  static Set<Integer> in(List<Loop> loops, boolean oneOuter) {
    Set<Integer> blamed = new TreeSet<>();
    Consumer<@Nullable Border> blame =
        border -> Optional.ofNullable(border).map(Border::chain).ifPresent(blamed::add);
    List<Stroke> open = new ArrayList<>();
    for (Stroke stroke :
        loops.stream()
            .flatMap(Tangles::strokes)
            .sorted(Comparator.comparingDouble(Stroke::lowest))
            .toList()) {
      open.removeIf(earlier -> earlier.highest() < stroke.lowest());
      for (Stroke earlier : open) {
        if (earlier.parts(stroke) && stroke.parts(earlier)) {
          blame.accept(earlier.border);
          blame.accept(stroke.border);
        }
      }
      open.add(stroke);
    }
    if (blamed.isEmpty() && oneOuter) {
      Loop outer = Collections.max(loops, Comparator.comparingDouble(Loop::area));
      loops.stream()
          .filter(loop -> !loop.equals(outer) && !(loop.area() < 0 && outer.surrounds(loop)))
          .forEach(stray -> stray.coedges().forEach(coedge -> blame.accept(coedge.edge().border)));
    }
    return blamed;
  }

  /** Each stroke starts exactly where the last one ended, so that neighbours never cross. */
  private static Stream<Stroke> strokes(Loop loop) {
    List<Stroke> strokes = new ArrayList<>();
    List<Coedge> coedges = loop.coedges();
    for (int index = 0; index < coedges.size(); index++) {
      List<Vec3> places = new ArrayList<>(coedges.get(index).places());
      Vec3 following = coedges.get((index + 1) % coedges.size()).places().getFirst();
      if (following.distance(places.getLast()) < Math.PI) {
        places.set(places.size() - 1, following);
      }
      for (int step = 1; step < places.size(); step++) {
        strokes.add(
            new Stroke(places.get(step - 1), places.get(step), coedges.get(index).edge().border));
      }
    }
    return strokes.stream();
  }
}
