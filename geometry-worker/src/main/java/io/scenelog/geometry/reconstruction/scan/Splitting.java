package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds two faces under one curved surface. Where they meet at a shallow angle, a surface that
 * rounds the crease off stays within reach of both, so growth never stops there.
 */
final class Splitting {
  /** In variances: a surface with a smaller mean square hides nothing. */
  private static final double STRAINED = 1.05;

  private static final int SAMPLE = 300;
  private static final int LEAST_PART = 15;

  /** Cuts are tried at multiples of one in so many of the vertices. */
  private static final int STEPS = 10;

  /** In variances: what a cut must take off the sum of squares. */
  private static final double PRICE = 25;

  /** And off the mean, for each step by which the two surfaces are more complex than the one. */
  private static final double PRICE_PER_STEP = 0.1;

  private record Part(int[] vertices, Surface surface, double cost) {}

  private record Cut(Part one, Part other) {
    double cost() {
      return one.cost + other.cost;
    }
  }

  private final Cloud cloud;
  private final Choice choice;
  private final Revolution shape;
  private final int[] sample;

  private Splitting(Cloud cloud, Choice choice, Surface surface, int[] sample) {
    this.cloud = cloud;
    this.choice = choice;
    this.shape = Revolution.of(surface, cloud.points(sample).centroid());
    this.sample = sample;
  }

  /** The two that a holding should be, or none. */
  static List<Holding> of(Holding holding, Cloud cloud, Choice choice) {
    Surface surface = holding.sheet().surface();
    int[] sample = Picks.of(holding.sample(), SAMPLE);
    double misfit = choice.misfit(sample, surface);
    if (surface instanceof Surface.Plane || surface instanceof Surface.Sphere || misfit < STRAINED) {
      return List.of();
    }
    return new Splitting(cloud, choice, surface, sample)
        .best()
        .filter(cut -> cut.cost() + PRICE < (misfit + price(surface)) * sample.length)
        .map(cut -> Stream.of(cut.one, cut.other).map(part -> holding.with(Sheet.of(part.surface, cloud, part.vertices), part.vertices, part.vertices)).toList())
        .orElse(List.of());
  }

  /** Two planes are as likely as a cylinder, and two cones as a torus. */
  private static double price(Surface surface) {
    return PRICE_PER_STEP * switch (surface.type()) {
      case PLANE -> 1;
      case TORUS -> 4;
      default -> 2;
    };
  }

  private Optional<Cut> best() {
    Vec3 middle = Axes.radial(shape.origin(), shape.axis(), cloud.points(sample).centroid());
    Vec3 sideways = shape.axis().cross(middle);
    return Stream.of(
            cuts(from -> from.dot(shape.axis()), this::turned),
            cuts(from -> Axes.across(from, shape.axis()).length(), this::turned),
            cuts(from -> Math.atan2(from.dot(sideways), from.dot(middle)), this::extruded))
        .flatMap(Function.identity())
        .min(Comparator.comparingDouble(Cut::cost));
  }

  /** What may lie on each side of a cut that runs round the axis. */
  private List<Surface> turned(Starts starts) {
    return Stream.of(SurfaceType.CONE, SurfaceType.TORUS).map(type -> starts.about(type, shape.origin(), shape.axis())).toList();
  }

  /** And of one that runs along it. */
  private List<Surface> extruded(Starts starts) {
    return List.of(starts.of(SurfaceType.PLANE).getFirst(), starts.along(SurfaceType.CYLINDER, shape.axis()));
  }

  private Stream<Cut> cuts(ToDoubleFunction<Vec3> coordinate, Function<Starts, List<Surface>> guesses) {
    double[] at = Arrays.stream(sample).mapToDouble(vertex -> coordinate.applyAsDouble(cloud.point(vertex).minus(shape.origin()))).toArray();
    int[] ordered = IntStream.range(0, at.length).boxed().sorted(Comparator.comparingDouble(index -> at[index])).mapToInt(index -> sample[index]).toArray();
    return IntStream.range(1, STEPS)
        .map(step -> step * ordered.length / STEPS)
        .filter(size -> Math.min(size, ordered.length - size) >= LEAST_PART)
        .mapToObj(
            size ->
                new Cut(
                    part(Arrays.copyOf(ordered, size), guesses),
                    part(Arrays.copyOfRange(ordered, size, ordered.length), guesses)));
  }

  private Part part(int[] vertices, Function<Starts, List<Surface>> guesses) {
    return guesses.apply(new Starts(cloud.points(vertices), List.of())).stream()
        .map(surface -> new Part(vertices, surface, vertices.length * choice.misfit(vertices, surface) + sample.length * price(surface)))
        .min(Comparator.comparingDouble(Part::cost))
        .orElseThrow();
  }
}
