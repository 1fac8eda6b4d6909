package io.scenelog.contracts.selection;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A face, edge or vertex, described. What does not apply to it is null.
 *
 * @param index its place among its shape's elements of that kind
 * @param normal of a flat face, pointing out of the solid
 * @param concave true for the wall of a hole and for an inner corner. A flat face has none, nor has
 *     an edge that is not sharp.
 * @param radius of a cone, halfway along; of a torus, that of its tube
 * @param axis of what is round, and the line of a straight edge
 */
public record Feature(
    @Nullable SelectionId selectionId,
    ElementKind kind,
    int index,
    Vec3 centroid,
    @Nullable SurfaceType surfaceType,
    @Nullable CurveType curveType,
    @Nullable Double area,
    @Nullable Double length,
    @Nullable Vec3 normal,
    @Nullable Boolean concave,
    @Nullable Double radius,
    @Nullable Vec3 center,
    @Nullable Axis axis) {
  public record Axis(Vec3 origin, Vec3 direction) {}

  public Element element() {
    return new Element(kind, index);
  }

  /** The area of a face, the length of an edge, and 0 for a vertex. */
  public double size() {
    return area != null ? area : Objects.requireNonNullElse(length, 0.0);
  }

  /** The normal of a flat face, or the direction of a straight edge. */
  public Optional<Vec3> heading() {
    return curveType == CurveType.LINE
        ? Optional.ofNullable(axis).map(Axis::direction)
        : Optional.ofNullable(normal);
  }

  public Feature named(SelectionId id) {
    return copy(id, Placement.IDENTITY);
  }

  public Feature moved(Placement by) {
    return copy(selectionId, by);
  }

  /** Without the digits that only rounding put there, for a reader. */
  public Feature tidy() {
    return new Feature(
        selectionId,
        kind,
        index,
        centroid.tidy(),
        surfaceType,
        curveType,
        area == null ? null : Vec3.tidy(area),
        length == null ? null : Vec3.tidy(length),
        normal == null ? null : normal.tidy(),
        concave,
        radius == null ? null : Vec3.tidy(radius),
        center == null ? null : center.tidy(),
        axis == null ? null : new Axis(axis.origin().tidy(), axis.direction().tidy()));
  }

  private Feature copy(@Nullable SelectionId id, Placement by) {
    return new Feature(
        id,
        kind,
        index,
        by.point(centroid),
        surfaceType,
        curveType,
        area,
        length,
        normal == null ? null : by.direction(normal),
        concave,
        radius,
        center == null ? null : by.point(center),
        axis == null ? null : new Axis(by.point(axis.origin()), by.direction(axis.direction())));
  }
}
