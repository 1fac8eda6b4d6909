package io.scenelog.geometry.reconstruction.snap;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;

/** The radii and angles that the surer regions have settled, for the rest to share. */
final class Sizes {
  /** The most, relative to itself, by which a size is changed. */
  private static final double WIDEST = 0.05;

  private static final double ROUND_ANGLE = Math.toRadians(0.5);

  private final NavigableSet<Double> radii = new TreeSet<>();
  private final NavigableSet<Double> angles = new TreeSet<>();
  private final double roundLength;

  Sizes(double tolerance) {
    // So coarse that few sizes come within the noise of a multiple by chance.
    roundLength = Math.pow(10, Math.ceil(Math.log10(10 * tolerance)));
  }

  void settle(Draft draft) {
    SurfaceType type = draft.shape().type();
    if (draft.free(Freedom.SIZE)) {
      boolean angle = type == SurfaceType.CONE;
      DoubleFunction<Revolution> sized =
          size ->
              draft
                  .shape()
                  .withSizes(draft.shape().offset(), Math.copySign(size, draft.shape().size()));
      settle(
          Math.abs(draft.shape().size()),
          angle ? angles : radii,
          angle ? ROUND_ANGLE : roundLength,
          size -> draft.hold(sized.apply(size), Freedom.SIZE));
    }
    if (type != SurfaceType.CONE && draft.free(Freedom.OFFSET) && draft.shape().offset() > 0) {
      settle(
          draft.shape().offset(),
          radii,
          roundLength,
          offset ->
              draft.hold(draft.shape().withSizes(offset, draft.shape().size()), Freedom.OFFSET));
    }
  }

  private static void settle(
      double own, NavigableSet<Double> known, double step, DoublePredicate keeps) {
    Stream<Double> equal =
        Stream.of(known.floor(own), known.higher(own))
            .filter(Objects::nonNull)
            .sorted(Comparator.comparingDouble(other -> Math.abs(other - own)));
    for (double size :
        Stream.concat(equal, Stream.of(Math.rint(own / step) / (1 / step))).toList()) {
      if (Math.abs(size - own) <= WIDEST * own && keeps.test(size)) {
        known.add(size);
        return;
      }
    }
    known.add(own);
  }
}
