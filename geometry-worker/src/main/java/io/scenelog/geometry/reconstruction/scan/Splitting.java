package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds several faces under one curved surface. Where they meet at a shallow angle, a surface that
 * rounds the crease off stays within reach of both, so growth never stops there.
 */
final class Splitting {
  /** In variances: a surface with a smaller mean square hides nothing. */
  private static final double STRAINED = 1.05;

  private static final int LEAST_PART = 15;

  /** Cuts are tried at multiples of one in so many of the vertices. */
  private static final int STEPS = 12;

  /** In variances: what a cut must take off the sum of squares. */
  private static final double PRICE = 25;

  /** And off the mean, for each step by which two surfaces are more complex than the one. */
  private static final double PRICE_PER_STEP = 0.1;

  /** Cuts along the axis or through a straight profile are judged on so many vertices. */
  private static final int SAMPLE = 300;

  @SuppressWarnings("ArrayRecordComponent") // A flat array, which nobody changes or compares.
  private record Part(int[] vertices, Surface surface, double squares) {}

  /** What is gained is in variances, after its price. */
  private record Cut(List<Part> parts, double gain) {}

  private final Cloud cloud;
  private final Choice choice;
  private final Surface whole;
  private final Revolution shape;

  private Splitting(Cloud cloud, Choice choice, Surface whole, Vec3 centroid) {
    this.cloud = cloud;
    this.choice = choice;
    this.whole = whole;
    this.shape = Revolution.of(whole, centroid);
  }

  /** The holdings that one should be divided into, or none. */
  static List<Holding> of(Holding holding, Cloud cloud, Choice choice) {
    Surface surface = holding.sheet().surface();
    int[] sample = holding.sample();
    if (surface instanceof Surface.Plane
        || surface instanceof Surface.Sphere
        || sample.length < 2 * LEAST_PART
        || choice.misfit(sample, surface) < STRAINED) {
      return List.of();
    }
    return new Splitting(cloud, choice, surface, cloud.points(sample).centroid())
            .cuts(sample)
            .filter(
                cut ->
                    cut.gain > 0
                        && cut.parts.stream().allMatch(part -> part.vertices.length >= LEAST_PART))
            .max(Comparator.comparingDouble(Cut::gain))
            .stream()
            .flatMap(cut -> cut.parts.stream())
            .map(
                part ->
                    holding.with(
                        Sheet.of(part.surface, cloud, part.vertices), part.vertices, part.vertices))
            .toList();
  }

  private Stream<Cut> cuts(int[] sample) {
    int[] few = Picks.of(sample, SAMPLE);
    Vec3 axis = shape.axis();
    Vec3 middle = Axes.radial(shape.origin(), axis, cloud.points(few).centroid());
    Vec3 sideways = axis.cross(middle);
    // A torus's profile is taken by its angle from any one of its vertices.
    Vec3 first = profileNormal(cloud.point(few[0]));
    ToDoubleFunction<Vec3> alongProfile =
        shape.round()
            ? point ->
                Math.atan2(profileNormal(point).cross(first).z(), profileNormal(point).dot(first))
            : point ->
                point.dot(axis)
                    + Math.signum(shape.size())
                        * Axes.across(point.minus(shape.origin()), axis).length();
    ToDoubleFunction<Vec3> aroundAxis =
        point ->
            Math.atan2(
                point.minus(shape.origin()).dot(sideways), point.minus(shape.origin()).dot(middle));
    return Stream.of(
            halves(
                ordered(few, alongProfile),
                vertices -> List.of(cone(vertices), turned(SurfaceType.TORUS, vertices))),
            halves(ordered(few, aroundAxis), this::extruded),
            shape.round() ? threeCones(ordered(sample, alongProfile)) : Stream.<Cut>of())
        .flatMap(Function.identity());
  }

  /** How far the surface's normal points from the axis, and along it. */
  private Vec3 profileNormal(Vec3 point) {
    Vec3 normal = whole.normal(point);
    return new Vec3(
        normal.dot(Axes.radial(shape.origin(), shape.axis(), point)), normal.dot(shape.axis()), 0);
  }

  private Stream<Cut> halves(int[] ordered, Function<int[], List<Part>> guesses) {
    double before = part(ordered, whole).squares + ordered.length * price(whole);
    ToDoubleFunction<Part> cost = part -> part.squares + ordered.length * price(part.surface);
    return IntStream.range(1, STEPS)
        .mapToObj(
            step ->
                Stream.of(slice(ordered, 0, step), slice(ordered, step, STEPS))
                    .map(
                        half ->
                            Collections.min(guesses.apply(half), Comparator.comparingDouble(cost)))
                    .toList())
        .map(parts -> new Cut(parts, before - PRICE - parts.stream().mapToDouble(cost).sum()));
  }

  /**
   * No three straight lines follow a true arc better than the arc does, so they need no more price.
   */
  private Stream<Cut> threeCones(int[] ordered) {
    double before = part(ordered, whole).squares;
    List<Part> ends =
        IntStream.range(0, STEPS).mapToObj(step -> cone(slice(ordered, step, STEPS))).toList();
    List<Cut> cuts = new ArrayList<>();
    for (int from = 1; from < STEPS; from++) {
      Part start = cone(slice(ordered, 0, from));
      for (int to = from + 1; to < STEPS; to++) {
        List<Part> parts = List.of(start, cone(slice(ordered, from, to)), ends.get(to));
        cuts.add(new Cut(parts, before - PRICE - parts.stream().mapToDouble(Part::squares).sum()));
      }
    }
    return cuts.stream();
  }

  /** Two planes are as likely as a cylinder, and two cones as a torus. */
  private static double price(Surface surface) {
    return PRICE_PER_STEP
        * switch (surface.type()) {
          case PLANE -> 1;
          case TORUS -> 4;
          default -> 2;
        };
  }

  private Part cone(int[] vertices) {
    return turned(SurfaceType.CONE, vertices);
  }

  private Part turned(SurfaceType type, int[] vertices) {
    return part(
        vertices,
        new Starts(cloud.points(vertices), List.of()).about(type, shape.origin(), shape.axis()));
  }

  private List<Part> extruded(int[] vertices) {
    Starts starts = new Starts(cloud.points(vertices), List.of());
    return List.of(
        part(vertices, starts.of(SurfaceType.PLANE).getFirst()),
        part(vertices, starts.along(SurfaceType.CYLINDER, shape.axis())));
  }

  private Part part(int[] vertices, Surface surface) {
    return new Part(vertices, surface, vertices.length * choice.misfit(vertices, surface));
  }

  private int[] ordered(int[] vertices, ToDoubleFunction<Vec3> coordinate) {
    double[] at = Arrays.stream(vertices).mapToObj(cloud::point).mapToDouble(coordinate).toArray();
    return IntStream.range(0, at.length)
        .boxed()
        .sorted(Comparator.comparingDouble(index -> at[index]))
        .mapToInt(index -> vertices[index])
        .toArray();
  }

  private static int[] slice(int[] ordered, int fromStep, int toStep) {
    return Arrays.copyOfRange(
        ordered, fromStep * ordered.length / STEPS, toStep * ordered.length / STEPS);
  }
}
