package io.scenelog.geometry.clearance;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Booleans;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Extrema;
import io.scenelog.geometry.kernel.KernelException;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.proximity.BoxTree;
import io.scenelog.geometry.proximity.SharedVolume;
import io.scenelog.geometry.proximity.Triangle;
import io.scenelog.geometry.proximity.TriangleTree;
import io.scenelog.geometry.shape.Gauge;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Two shapes that are near each other, in the coordinates of the first. It belongs to one thread.
 */
final class Encounter implements AutoCloseable {
  /** In millimetres. What is no farther apart touches. */
  static final double CONTACT = 1e-6;

  /** How many vertices of each shape are tried for proof of an overlap. */
  private static final int WITNESSES = 64;

  /** How much larger than the smaller shape an overlap may come out, through rounding. */
  private static final double VOLUME_ROUNDING = 1.001;

  private final StandIn first;
  private final StandIn second;
  private final Placement secondToFirst;
  private final Gauge gauge;
  private final Scope scope = new Scope();
  private @Nullable Breps opened;
  private boolean approximate;

  record Breps(Brep first, Brep second) {}

  Encounter(StandIn first, StandIn second, Placement secondToFirst, Gauge gauge) {
    this.first = first;
    this.second = second;
    this.secondToFirst = secondToFirst;
    this.gauge = gauge;
    approximate = first.data().isMesh() != second.data().isMesh();
  }

  /** The nearest points, unless they are farther apart than a distance. Insides count. */
  Optional<Segment> gap(double within) {
    Optional<Segment> surfaces =
        exact() ? exactGap(within) : meshGap(within).map(TriangleTree.Approach::gap);
    if (surfaces.isPresent() && surfaces.get().length() <= CONTACT) {
      return Optional.of(new Segment(surfaces.get().from(), surfaces.get().from()));
    }
    return enclosed(second, secondToFirst, first)
        .or(() -> enclosed(first, secondToFirst.inverse(), second).map(secondToFirst::point))
        .map(point -> new Segment(point, point))
        .or(() -> surfaces);
  }

  Optional<Finding> finding(double within) {
    return (first.watertight() && second.watertight() ? penetration() : Optional.<Vec3>empty())
        .map(point -> new Segment(point, point))
        .or(() -> gap(within))
        .map(
            gap -> {
              OptionalDouble overlap =
                  gap.length() > 0
                      ? OptionalDouble.of(0)
                      : first.closed() && second.closed()
                          ? OptionalDouble.of(overlap())
                          : OptionalDouble.empty();
              return new Finding(gap, overlap, approximate);
            });
  }

  @Override
  public void close() {
    scope.close();
  }

  /** A point of one surface that the triangles prove to be inside the other shape. */
  private Optional<Vec3> penetration() {
    return witness(second, secondToFirst, first)
        .or(() -> witness(first, secondToFirst.inverse(), second).map(secondToFirst::point));
  }

  private boolean exact() {
    return !first.data().isMesh() && !second.data().isMesh();
  }

  private double slack() {
    return first.slack() + second.slack();
  }

  private Optional<TriangleTree.Approach> meshGap(double within) {
    return first.tree().nearest(second.tree(), secondToFirst, within);
  }

  /** Asks the kernel about the faces whose triangles are nearest, then any that might beat them. */
  private Optional<Segment> exactGap(double within) {
    if (first.hasGaps() || second.hasGaps()) {
      return kernelGap(Extrema.EVERYWHERE, within + CONTACT);
    }
    Optional<TriangleTree.Approach> rough = meshGap(within + slack());
    if (rough.isEmpty()) {
      return Optional.empty();
    }
    double atMost = rough.get().gap().length() + slack();
    double below = Math.min(within, atMost) + CONTACT;
    Extrema.FacePair likeliest = faces(rough.get().triangle(), rough.get().otherTriangle());
    Optional<Segment> best = kernelGap(List.of(likeliest), below);
    double toBeat = best.map(Segment::length).orElse(below);
    // Between flat sides that face each other, very many triangles tie with the nearest.
    if (best.isPresent() && (toBeat <= CONTACT || toBeat <= boxGap() + CONTACT)) {
      return best;
    }
    Set<Extrema.FacePair> rivals = facesWithin(toBeat + slack());
    rivals.remove(likeliest);
    Optional<Segment> found = rivals.isEmpty() ? best : kernelGap(rivals, toBeat).or(() -> best);
    if (found.isEmpty() && atMost < within) {
      // The triangles prove that there is an answer, which the kernel has missed.
      approximate = true;
      return rough.map(TriangleTree.Approach::gap);
    }
    return found;
  }

  /** No two of their points are nearer than this. */
  private double boxGap() {
    return gauge
        .place(first.data(), Placement.IDENTITY)
        .bounds()
        .distance(gauge.place(second.data(), secondToFirst).bounds());
  }

  private Optional<Segment> kernelGap(Collection<Extrema.FacePair> faces, double below) {
    return Extrema.nearest(breps().first(), breps().second(), faces, below);
  }

  private Set<Extrema.FacePair> facesWithin(double distance) {
    var found = new LinkedHashSet<Extrema.FacePair>();
    first
        .tree()
        .pairs(
            second.tree(),
            secondToFirst,
            new BoxTree.PairVisitor() {
              @Override
              public double reach() {
                return distance;
              }

              @Override
              public void visit(int triangle, int otherTriangle) {
                Extrema.FacePair faces = faces(triangle, otherTriangle);
                if (!found.contains(faces)) {
                  Triangle mine = first.tree().triangle(triangle);
                  Triangle theirs = second.tree().triangle(otherTriangle).moved(secondToFirst);
                  if (mine.leastDistance(theirs) <= distance
                      && mine.nearest(theirs).length() <= distance) {
                    found.add(faces);
                  }
                }
              }
            });
    return found;
  }

  private Extrema.FacePair faces(int triangle, int otherTriangle) {
    return new Extrema.FacePair(
        first.triangles().faceOf(triangle), second.triangles().faceOf(otherTriangle));
  }

  /** A point of a piece of one shape that lies inside the other, whose surface it does not meet. */
  private Optional<Vec3> enclosed(StandIn inner, Placement innerToOuter, StandIn outer) {
    for (List<Vec3> piece : inner.probes()) {
      List<Vec3> points = piece.stream().map(innerToOuter::point).toList();
      if (points.stream().noneMatch(outer::surelyOutside)
          && (points.stream().anyMatch(outer::surelyInside) || (inner.closed() && overlap() > 0))) {
        return Optional.of(points.getFirst());
      }
    }
    return Optional.empty();
  }

  private double overlap() {
    if (exact()) {
      if (boxesOnlyTouch(first, second, secondToFirst)
          || boxesOnlyTouch(second, first, secondToFirst.inverse())
          || onlySeated()) {
        return 0;
      }
      OptionalDouble common = commonVolume();
      if (common.isPresent()) {
        return common.getAsDouble();
      }
    }
    double estimate = SharedVolume.of(first.tree(), second.tree(), secondToFirst);
    approximate |= exact() || estimate > 0;
    return estimate;
  }

  /** Most contacts are of one flat side on another, and then no boolean is needed. */
  private boolean boxesOnlyTouch(StandIn still, StandIn moved, Placement by) {
    Bounds one = gauge.place(still.data(), Placement.IDENTITY).bounds();
    Bounds other = gauge.place(moved.data(), by).bounds();
    Vec3 shared = one.max().min(other.max()).minus(one.min().max(other.min()));
    return Math.min(shared.x(), Math.min(shared.y(), shared.z())) <= CONTACT;
  }

  /** Whether they meet only across one plane, and each piece lies outside the other shape. */
  private boolean onlySeated() {
    if (first.hasGaps()
        || second.hasGaps()
        || !outside(second, secondToFirst, first)
        || !outside(first, secondToFirst.inverse(), second)) {
      return false;
    }
    Set<Extrema.FacePair> near = facesWithin(slack());
    return Seat.among(near, first, second, secondToFirst, breps())
        .map(seat -> near.stream().filter(faces -> !seat.separates(faces)).toList())
        .filter(others -> others.isEmpty() || kernelGap(others, 2 * CONTACT).isEmpty())
        .isPresent();
  }

  private static boolean outside(StandIn inner, Placement innerToOuter, StandIn outer) {
    return inner.probes().stream()
        .allMatch(piece -> piece.stream().map(innerToOuter::point).anyMatch(outer::surelyOutside));
  }

  /** None if the boolean fails, or gives what cannot be true: it does either on faulty shapes. */
  private OptionalDouble commonVolume() {
    double volume;
    try {
      volume =
          ShapeProperties.volume(
              Booleans.combine(
                  Booleans.Kind.INTERSECT, breps().first(), List.of(breps().second())))[0];
    } catch (KernelException failed) {
      return OptionalDouble.empty();
    }
    double most = VOLUME_ROUNDING * Math.min(volumeOf(first), volumeOf(second));
    if (Math.abs(volume) <= CONTACT * Math.pow(most, 2.0 / 3)) {
      return penetration().isPresent() ? OptionalDouble.empty() : OptionalDouble.of(0);
    }
    return volume > 0 && volume <= most ? OptionalDouble.of(volume) : OptionalDouble.empty();
  }

  private double volumeOf(StandIn standIn) {
    return Math.abs(gauge.volume(standIn.data()).orElseThrow().amount());
  }

  private static Optional<Vec3> witness(StandIn inner, Placement innerToOuter, StandIn outer) {
    Bounds box = outer.tree().bounds();
    TriangleMesh mesh = inner.tree().mesh();
    int stride = mesh.vertexCount() / WITNESSES + 1;
    return IntStream.iterate(0, vertex -> vertex < mesh.vertexCount(), vertex -> vertex + stride)
        .mapToObj(vertex -> innerToOuter.point(mesh.vertex(vertex)))
        .filter(point -> box.distance(new Bounds(point, point)) == 0 && outer.surelyInside(point))
        .findFirst();
  }

  private Breps breps() {
    Breps breps = opened;
    if (breps == null) {
      breps =
          new Breps(
              first.data().open(scope),
              Transforms.located(second.data().open(scope), secondToFirst));
      opened = breps;
    }
    return breps;
  }
}
