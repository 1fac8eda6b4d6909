package io.scenelog.geometry.selection;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Fate;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.FollowElements.Heirs;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Topology;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Matches the elements of one kind between two shapes, by their geometry alone. */
final class Likeness {
  /** Millimetres, or the sine of an angle, within which two things are the same. */
  private static final double SAME = 1e-5;

  /** The cosine of the angle by which a look-alike may have turned. */
  private static final double TURNED = Math.cos(Math.toRadians(30));

  /** How far a look-alike may lie from its model, as a share of the shape's size. */
  private static final double STRAYED = 0.3;

  /** How much nearer a look-alike must be than any rival, in the same measure. */
  private static final double CLEARLY = 0.01;

  /** One shape's elements in some place. */
  record Side(List<Feature> features, List<Bounds> boxes, Bounds whole) {
    static Side of(Brep shape, ElementKind kind) {
      List<Bounds> boxes = Topology.boxes(shape, kind);
      return new Side(
          Topology.describe(shape, kind),
          boxes,
          boxes.stream().reduce(Bounds::union).orElseThrow());
    }

    /** An element's centroid as shares of the whole shape's box. */
    Vec3 position(Feature feature) {
      Vec3 offset = feature.centroid().minus(whole.min());
      Vec3 size = whole.size().max(new Vec3(SAME, SAME, SAME));
      return new Vec3(offset.x() / size.x(), offset.y() / size.y(), offset.z() / size.z());
    }
  }

  private final Side before;
  private final Side after;

  Likeness(Side before, Side after) {
    this.before = before;
    this.after = after;
  }

  /** The element itself if it is unchanged, else what overlaps it on the same surface or curve. */
  Optional<Heirs> remains(int index) {
    Feature old = before.features().get(index);
    List<Feature> pieces =
        Selector.where(
                each ->
                    sameCarrier(old, each)
                        && overlap(before.boxes().get(index), after.boxes().get(each.index()), old))
            .among(after.features());
    return pieces.stream()
        .filter(each -> identical(old, each))
        .findFirst()
        .map(same -> new Heirs(List.of(same.index()), Fate.PRESERVED))
        .or(() -> pieces.isEmpty() ? Optional.empty() : Optional.of(approximately(pieces)));
  }

  /** The element in the same role on a resized shape, if each is clearly the other's nearest. */
  Optional<Heirs> counterpart(int index) {
    Feature old = before.features().get(index);
    return nearest(old, before, after)
        .filter(found -> nearest(found, after, before).equals(Optional.of(old)))
        .map(found -> approximately(List.of(found)));
  }

  private static Heirs approximately(List<Feature> features) {
    return new Heirs(features.stream().map(Feature::index).toList(), Fate.APPROXIMATE);
  }

  private static Optional<Feature> nearest(Feature model, Side own, Side other) {
    ToDoubleFunction<Feature> strayed = each -> other.position(each).distance(own.position(model));
    List<Feature> best =
        other.features().stream()
            .filter(each -> sameType(model, each) && facesAlike(model, each))
            .filter(each -> strayed.applyAsDouble(each) < STRAYED)
            .sorted(Comparator.comparingDouble(strayed))
            .toList();
    // Rivals in one place, such as the two walls of a counterbore, are told apart by their size.
    return best.stream()
        .filter(
            each -> strayed.applyAsDouble(each) < strayed.applyAsDouble(best.getFirst()) + CLEARLY)
        .min(Comparator.comparingDouble(each -> Math.abs(each.size() - model.size())));
  }

  private static boolean identical(Feature a, Feature b) {
    return a.centroid().distance(b.centroid()) < SAME
        && Math.abs(a.size() - b.size()) <= SAME * a.size();
  }

  private static boolean sameType(Feature a, Feature b) {
    return a.surfaceType() == b.surfaceType()
        && a.curveType() == b.curveType()
        && (a.kind() == ElementKind.EDGE || Objects.equals(a.concave(), b.concave()));
  }

  private static boolean facesAlike(Feature a, Feature b) {
    if (a.normal() != null && b.normal() != null) {
      return a.normal().dot(b.normal()) > TURNED;
    }
    return a.axis() == null
        || b.axis() == null
        || Math.abs(a.axis().direction().dot(b.axis().direction())) > TURNED;
  }

  private static boolean sameCarrier(Feature a, Feature b) {
    if (!sameType(a, b)) {
      return false;
    }
    if (a.normal() != null && b.normal() != null) {
      return a.normal().distance(b.normal()) < SAME
          && Math.abs(a.centroid().minus(b.centroid()).dot(a.normal())) < SAME;
    }
    boolean sameRadius =
        a.radius() == null || b.radius() == null || Math.abs(a.radius() - b.radius()) < SAME;
    if (a.axis() != null && b.axis() != null) {
      Vec3 along = a.axis().direction();
      return (sameRadius || a.surfaceType() == SurfaceType.CONE)
          && along.cross(b.axis().direction()).length() < SAME
          && along.cross(a.axis().origin().minus(b.axis().origin())).length() < SAME;
    }
    return (a.center() != null && b.center() != null)
        ? (sameRadius && a.center().distance(b.center()) < SAME)
        : identical(a, b);
  }

  /** Whether two boxes share an extent of as many dimensions as the element has. */
  private static boolean overlap(Bounds a, Bounds b, Feature element) {
    double[] shared = a.max().min(b.max()).minus(a.min().max(b.min())).toArray();
    int dimensions =
        switch (element.kind()) {
          case FACE -> 2;
          case EDGE -> 1;
          case VERTEX -> 0;
        };
    return Arrays.stream(shared).allMatch(extent -> extent > -SAME)
        && Arrays.stream(shared).filter(extent -> extent > SAME).count() >= dimensions;
  }
}
