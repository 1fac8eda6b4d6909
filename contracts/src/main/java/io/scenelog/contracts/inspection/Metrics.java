package io.scenelog.contracts.inspection;

import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measurements of some bodies together.
 *
 * @param volume of those that are closed; absent if none is
 * @param centerOfMass of that volume, or of the area if there is none
 * @param openBodies how many have no volume
 */
public record Metrics(
    @Nullable Double volume,
    @Nullable Double mass,
    double surfaceArea,
    Vec3 centerOfMass,
    Bounds boundingBox,
    PrincipalAxes principalAxes,
    TopologyCounts topologyCounts,
    int openBodies) {

  /**
   * The axes of inertia through the centre of mass.
   *
   * @param moments about each axis, ascending, at unit density
   */
  public record PrincipalAxes(List<Vec3> axes, List<Double> moments) {}

  public record TopologyCounts(int solid, int face, int edge, int vertex) {}
}
