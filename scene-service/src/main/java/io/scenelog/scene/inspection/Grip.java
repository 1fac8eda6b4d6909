package io.scenelog.scene.inspection;

import io.scenelog.contracts.manifest.Anchor;
import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.scene.selection.Selections.Selected;
import java.util.Optional;

/** What a user gave a dimension to hold on to, in the scene's coordinates. */
sealed interface Grip {
  /** Millimetres. A centroid this near its axis gives no side to point at. */
  double ON_AXIS = 1e-6;

  record Point(Vec3 point) implements Grip {}

  record Whole(Selected selected) implements Grip {}

  record Part(Selected selected, Feature feature) implements Grip {
    Anchor at(Vec3 point) {
      return Anchor.on(selected.body(), Datum.point(point));
    }

    /** Its axis, through the point of that which is nearest to it. */
    Optional<Datum> axis() {
      return Optional.ofNullable(feature.axis())
          .map(axis -> new Datum(Datum.Kind.AXIS, axis.origin(), axis.direction()))
          .map(axis -> new Datum(Datum.Kind.AXIS, axis.foot(feature.centroid()), axis.direction()));
    }

    Optional<Datum> plane() {
      return Optional.ofNullable(feature.normal())
          .map(normal -> new Datum(Datum.Kind.PLANE, feature.centroid(), normal));
    }

    /** Of a vertex, a circle, an ellipse, a sphere or a torus. */
    Optional<Datum> center() {
      boolean hasOnlyAnAxis =
          feature.surfaceType() == SurfaceType.CYLINDER
              || feature.surfaceType() == SurfaceType.CONE;
      return Optional.ofNullable(
              feature.kind() == ElementKind.VERTEX ? feature.centroid() : feature.center())
          .filter(_ -> !hasOnlyAnAxis)
          .map(Datum::point);
    }

    /** From the centre of its roundness to its rim, on the side where most of it lies. */
    Optional<Segment> spoke() {
      Double radius = feature.radius();
      // A torus's radius is about the core of its tube, which its description does not place.
      if (radius == null || feature.surfaceType() == SurfaceType.TORUS) {
        return Optional.empty();
      }
      Vec3 hub =
          feature.surfaceType() == SurfaceType.SPHERE
              ? center().orElseThrow().point()
              : axis().orElseThrow().point();
      Vec3 lean = feature.centroid().minus(hub);
      Vec3 out =
          lean.length() > ON_AXIS
              ? lean.unit()
              : axis().map(Datum::direction).orElse(Vec3.Z).perpendicular();
      return Optional.of(new Segment(hub, hub.plus(out.times(radius))));
    }
  }

  /** The point, axis or plane that a length is measured from. */
  default Optional<Anchor> place() {
    return switch (this) {
      case Point(Vec3 point) -> Optional.of(Anchor.free(point));
      case Whole _ -> Optional.empty();
      case Part part ->
          part.center()
              .or(part::plane)
              .or(part::axis)
              .map(datum -> Anchor.on(part.selected().body(), datum));
    };
  }

  /** The axis or plane that an angle is measured from. */
  default Optional<Anchor> heading() {
    return this instanceof Part part
        ? part.plane().or(part::axis).map(datum -> Anchor.on(part.selected().body(), datum))
        : Optional.empty();
  }

  default Optional<Selected> onBody() {
    return switch (this) {
      case Point _ -> Optional.empty();
      case Whole(Selected selected) -> Optional.of(selected);
      case Part(Selected selected, _) -> Optional.of(selected);
    };
  }
}
