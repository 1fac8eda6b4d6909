package io.scenelog.geometry.clearance;

import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Extrema;
import io.scenelog.geometry.kernel.ShapeProperties;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.proximity.Triangle;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A plane on which one shape rests on another, as a screw's head does on a plate. If faces meet
 * only from opposite sides of one plane, neither surface passes through the other. Proving that is
 * far cheaper than a boolean.
 */
final class Seat {
  private final Side below;
  private final Side above;

  /**
   * The faces of one shape, in coordinates in which its side of the plane is where z is negative.
   */
  private static final class Side {
    private final StandIn shape;
    private final Brep brep;
    private final Placement toPlane;
    private final Map<Integer, Boolean> known = new HashMap<>();

    Side(StandIn shape, Brep brep, Placement brepToPlane, Placement toPlane) {
      this.shape = shape;
      this.brep = Transforms.located(brep, brepToPlane);
      this.toPlane = toPlane;
    }

    boolean holds(int face) {
      return known.computeIfAbsent(face, this::measure);
    }

    private boolean measure(int face) {
      double highest =
          shape
              .trianglesOf(face)
              .mapToObj(shape.tree()::triangle)
              .mapToDouble(triangle -> triangle.moved(toPlane).bounds().max().z())
              .max()
              .orElse(0);
      // A curved face can bulge between its vertices.
      return highest < -shape.slack()
          || (highest <= Encounter.CONTACT
              && ShapeProperties.bounds(Topology.element(brep, new Element(ElementKind.FACE, face)))
                      .max()
                      .z()
                  <= Encounter.CONTACT);
    }
  }

  private Seat(Side below, Side above) {
    this.below = below;
    this.above = above;
  }

  /**
   * The plane in which the first of some pairs of faces lie against each other, if any do.
   *
   * @param breps both in the first shape's coordinates
   */
  static Optional<Seat> among(
      Collection<Extrema.FacePair> near,
      StandIn first,
      StandIn second,
      Placement secondToFirst,
      Encounter.Breps breps) {
    for (Extrema.FacePair faces : near) {
      Triangle mine = largest(first, faces.from());
      Triangle theirs = largest(second, faces.to()).moved(secondToFirst);
      Vec3 up = mine.normal().unit();
      if (up.plus(theirs.normal().unit()).length() < Datum.PARALLEL
          && Math.abs(theirs.a().minus(mine.a()).dot(up)) <= Encounter.CONTACT) {
        Placement under = onto(mine.a(), up);
        Placement over = onto(mine.a(), up.times(-1));
        return Optional.of(
            new Seat(
                new Side(first, breps.first(), under, under),
                new Side(second, breps.second(), over, secondToFirst.then(over))));
      }
    }
    return Optional.empty();
  }

  boolean separates(Extrema.FacePair faces) {
    return below.holds(faces.from()) && above.holds(faces.to());
  }

  private static Placement onto(Vec3 origin, Vec3 up) {
    Vec3 across = up.perpendicular();
    return new Placement(across, up.cross(across), up, origin).inverse();
  }

  private static Triangle largest(StandIn shape, int face) {
    return shape
        .trianglesOf(face)
        .mapToObj(shape.tree()::triangle)
        .max(Comparator.comparingDouble(triangle -> triangle.normal().length()))
        .orElseThrow();
  }
}
