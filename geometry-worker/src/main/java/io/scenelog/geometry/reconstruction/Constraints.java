package io.scenelog.geometry.reconstruction;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.List;
import java.util.Map;

/**
 * What has been decided about regions, by their numbers. A forced type comes before a fixed surface
 * of another type.
 *
 * @param forced the types that regions must be fitted as, however badly
 * @param fixed the surfaces that regions keep
 * @param sameSize sets of regions that share their radii and angles with those of their own type
 */
public record Constraints(
    Map<Integer, SurfaceType> forced, Map<Integer, Surface> fixed, List<List<Integer>> sameSize) {
  public static final Constraints NONE = new Constraints(Map.of(), Map.of(), List.of());

  public Constraints {
    forced = Map.copyOf(forced);
    fixed = Map.copyOf(fixed);
    sameSize = sameSize.stream().map(List::copyOf).toList();
  }
}
