package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Tells a curved face from a coincidence. Vertices alone mislead: two circles lie on a sphere,
 * three parallel edges on a cylinder, and the corners of a flat on the shaft that it was cut from.
 */
final class Evidence {
  /** The cosine of the widest tilt of a polygon on a curved face: it spans up to 42 degrees. */
  private static final double POLYGON_TILT = Math.cos(Math.toRadians(21));

  /** The same for a triangle, which may lie askew. */
  private static final double TRIANGLE_TILT = Math.cos(Math.toRadians(32));

  /** A polygon that sags this many times more than all its neighbours is a flat of its own. */
  private static final double FLAT_SAG = 3.5;

  /** So many places along a curve lie on one circle only if it is one. */
  private static final int CONVINCING_STATIONS = 5;

  /** How much, relative to their size, an exporter's even steps may differ. */
  private static final double EVEN = 0.005;

  /** On a thin torus an exporter's long triangles cut corners, and tilt far more. */
  private static final double TORUS_TILT = Math.cos(Math.toRadians(65));

  /** The widest step around an axis, in radians: wider ones are the sides of a polygon. */
  private static final double WIDEST_TURN = Math.toRadians(42);

  /** The widest step, in radians, that is believed before any cylinder is sure. */
  private static final double USUAL_STEP = Math.toRadians(16);

  /** How far past the widest step that was seen another may go. */
  private static final double STEP_MARGIN = 1.15;

  /** Taking in a neighbour raises a true face's residual by more than this factor. */
  private static final double CONTRAST = 4;

  private static final int NEIGHBOURS_TRIED = 6;
  private static final int SAG_PICKS = 200;
  private static final int CONTRAST_POINTS = 48;

  /** A facet that sags this many times more than is usual on its patch may cut across it. */
  private static final double CHORD_SAG = 5;

  enum Verdict {
    NONE,
    /** Too few facets to prove the curve, but in the even steps that exporters take. */
    LIKELY,
    SURE
  }

  private final Facets facets;
  private double seenStep;

  Evidence(Facets facets) {
    this.facets = facets;
  }

  /** Whether a facet faces the way that a piece of the surface would. */
  boolean faces(int facet, Surface surface, boolean outward) {
    double triangle = surface instanceof Surface.Torus ? TORUS_TILT : TRIANGLE_TILT;
    double least = facets.vertices[facet].length > 3 ? POLYGON_TILT : triangle;
    return facets.agreement(facet, surface, outward) > least;
  }

  /** Whether a polygon whose corners lie on a patch's surface is a plane all the same. */
  boolean flat(int facet, Patch patch, double tolerance) {
    int corners = facets.vertices[facet].length;
    if (corners == 3 || (corners == 4 && span(facet, patch) <= widestStep())) {
      return false;
    }
    double bound = facets.sag(facet, patch.surface) / FLAT_SAG;
    if (bound <= tolerance) {
      return false;
    }
    for (int neighbour : facets.neighbours[facet]) {
      if (patch.has(neighbour) && facets.sag(neighbour, patch.surface) >= bound) {
        return false;
      }
    }
    return true;
  }

  /**
   * The most that a facet of a patch is taken to sag. Whatever is cut straight across a shaft has
   * all its corners on it, but sags more than the shaft's own facets.
   */
  double greatestSag(Patch patch) {

    NavigableMap<Double, Double> areaBySag = new TreeMap<>();
    double half = 0;
    int picks = Math.min(patch.facets.length, SAG_PICKS);
    for (int pick = 0; pick < picks; pick++) {
      // Facets are numbered by size, so the picks are of every size alike.
      int facet = patch.facets[Picks.among(patch.facets.length, pick, picks)];
      areaBySag.merge(facets.sag(facet, patch.surface), facets.areas[facet], Double::sum);
      half += facets.areas[facet] / 2;
    }
    while (areaBySag.size() > 1 && half > areaBySag.firstEntry().getValue()) {
      half -= areaBySag.pollFirstEntry().getValue();
    }
    return CHORD_SAG * (areaBySag.firstKey() + patch.tolerance);
  }

  Verdict verdict(Patch patch) {
    Points points = facets.points(patch.facets);
    int spare = points.count() - Freedom.count(patch.type());
    if (patch.facets.length < 2
        || spare < 0
        || !Fits.real(patch.surface, points)
        || chords(patch)) {
      return Verdict.NONE;
    }
    Verdict shape =
        switch (patch.surface) {
          case Surface.Cylinder _, Surface.Cone _ -> around(patch, points);
          case Surface.Sphere _ -> spare > 1 && !strip(patch) ? Verdict.SURE : Verdict.NONE;
          case Surface.Torus torus ->
              spare < 2 || stations(patch, points, turn(patch, points)).length < 2
                  ? Verdict.NONE
                  : judge(stations(patch, points, point -> tube(torus, point)));
          case Surface.Plane _, Surface.Freeform _ -> Verdict.SURE;
        };
    return shape == Verdict.SURE && spare < 3 ? Verdict.LIKELY : shape;
  }

  /** The widest angle, in radians, that the exporter was seen to put in one facet. */
  double seenStep() {
    return seenStep > 0 ? seenStep : USUAL_STEP;
  }

  private double widestStep() {
    return Math.max(seenStep, USUAL_STEP);
  }

  /**
   * Whether a patch ends where the tolerance ran out, and not where the surface changes: then it
   * only approximates a piece of something else.
   */
  boolean fadesOut(Patch patch, IntPredicate free) {

    Ints around = new Ints();
    for (int facet : patch.facets) {
      for (int other : facets.neighbours[facet]) {
        if (!patch.has(other)
            && facets.smooth(facet, other)
            && !facets.slivers[other]
            && facets.distance(other, patch.surface, patch.tolerance) > patch.tolerance) {
          around.add(other);
        }
      }
    }
    Points all = facets.points(patch.facets).within(patch.tolerance, patch.surface);
    Points own = all.thinned(CONTRAST_POINTS);
    double limit = CONTRAST * all.farthest(patch.surface);
    int tried = Math.min(around.size(), NEIGHBOURS_TRIED);
    int near = 0;
    for (int pick = 0; pick < tried; pick++) {
      int other = around.get(Picks.among(around.size(), pick, tried));
      if (free.test(other) && facets.distance(other, patch.surface, 100 * limit) <= 100 * limit) {
        Points with = own.and(facets.points(other));
        near += with.farthest(Refinement.toward(limit, patch.surface, with)) <= limit ? 1 : 0;
      }
    }
    return near > 0 && 2 * near >= tried;
  }

  /** Notes the step of a patch that is sure. */
  void learn(Patch patch) {
    if (patch.type() == SurfaceType.CYLINDER) {
      double[] spans =
          Arrays.stream(patch.facets).mapToDouble(facet -> span(facet, patch)).sorted().toArray();
      seenStep = Math.max(seenStep, spans[spans.length / 2]);
    }
  }

  /** Whether a patch's facets are as fine as the exporter's others. */
  boolean usualSteps(Patch patch) {
    if (patch.surface instanceof Surface.Torus torus) {
      // Exporters take steps up to twice as wide inside a face as along its edges.
      return Arrays.stream(
              stations(patch, facets.points(patch.facets), point -> tube(torus, point)))
          .allMatch(step -> step <= 2 * STEP_MARGIN * widestStep());
    }
    return Arrays.stream(patch.facets)
        .allMatch(
            facet ->
                span(facet, patch)
                    <= STEP_MARGIN * widestStep() * (facets.vertices[facet].length > 3 ? 1 : 2));
  }

  /**
   * Whether the facets are needles that cut across the surface, farther from it than they are wide.
   */
  private boolean chords(Patch patch) {
    int picks = Math.min(patch.facets.length, CONTRAST_POINTS);
    int excess = 0;
    for (int pick = 0; pick < picks; pick++) {
      int facet = patch.facets[Picks.among(patch.facets.length, pick, picks)];

      excess += facets.sag(facet, patch.surface) > CHORD_SAG * facets.width(facet) ? 1 : -1;
    }
    return excess > 0;
  }

  private double span(int facet, Patch patch) {
    return 2 * Math.acos(Math.max(-1, facets.agreement(facet, patch.surface, patch.outward)));
  }

  private static Verdict around(Patch patch, Points points) {
    double[] steps = stations(patch, points, turn(patch, points));
    return steps.length > 0 && steps[steps.length / 2] > WIDEST_TURN ? Verdict.NONE : judge(steps);
  }

  private static Verdict judge(double[] steps) {
    if (steps.length + 1 >= CONVINCING_STATIONS) {
      return Verdict.SURE;
    }
    boolean even = steps.length >= 2 && steps[0] > (1 - EVEN) * steps[steps.length - 1];
    return even ? Verdict.LIKELY : Verdict.NONE;
  }

  /** Whether the patch is one row of polygons, which lies between two circles. */
  private boolean strip(Patch patch) {
    int polygons = 0;
    int links = 0;
    for (int facet : patch.facets) {
      polygons += facets.vertices[facet].length > 3 ? 1 : 0;
      for (int neighbour : facets.neighbours[facet]) {
        links += patch.has(neighbour) ? 1 : 0;
      }
    }
    int count = patch.facets.length;
    return 2 * polygons > count && (links < 2 * count || (links == 2 * count && count != 4));
  }

  /** A point's place on a circle, and that circle's radius there. */
  private record Station(double angle, double radius) {}

  private static Function<Vec3, Station> turn(Patch patch, Points points) {
    Revolution shape = Revolution.of(patch.surface, points.get(0));
    Vec3 u = Axes.square(shape.axis());
    Vec3 v = shape.axis().cross(u);
    return point -> {
      double x = point.minus(shape.origin()).dot(u);
      double y = point.minus(shape.origin()).dot(v);
      return new Station(Math.atan2(y, x), Math.sqrt(x * x + y * y));
    };
  }

  private static Station tube(Surface.Torus torus, Vec3 point) {
    Vec3 from = point.minus(torus.center());
    double out = Axes.across(from, torus.axis()).length() - torus.majorRadius();
    return new Station(Math.atan2(from.dot(torus.axis()), out), torus.minorRadius());
  }

  /**
   * The angles between the distinct stations, the least first, without the gap that closes them.
   */
  private static double[] stations(Patch patch, Points all, Function<Vec3, Station> place) {
    Points points = all.thinned(64);
    List<Station> stations = new ArrayList<>();
    for (int index = 0; index < points.count(); index++) {
      Station station = place.apply(points.get(index));
      if (station.radius() > 10 * patch.tolerance) {
        stations.add(station);
      }
    }
    stations.sort(Comparator.comparingDouble(Station::angle));
    double[] steps = new double[stations.size()];
    int count = 0;
    for (int index = 0; index < stations.size(); index++) {
      Station one = stations.get(index);
      Station next = stations.get((index + 1) % stations.size());
      double step = next.angle() - one.angle() + (index + 1 == stations.size() ? 2 * Math.PI : 0);
      if (step * Math.min(one.radius(), next.radius()) > 6 * patch.tolerance) {
        steps[count++] = step;
      }
    }
    Arrays.sort(steps, 0, count);
    return Arrays.copyOf(steps, Math.max(0, count - 1));
  }
}
