package io.scenelog.geometry.reconstruction;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits regions afresh under constraints. Their triangles and numbers stay. */
final class Refit {
  private final Segmentation segmentation;
  private final Constraints constraints;
  private final CleanMesh mesh;

  Refit(Segmentation segmentation, Constraints constraints) {
    this.segmentation = segmentation;
    this.constraints = constraints;
    this.mesh = segmentation.mesh();
  }

  Segmentation run(OptionalDouble tolerance, Cancellation cancellation) {
    Surface[] surfaces =
        IntStream.range(0, segmentation.regions().size())
            .parallel()
            .mapToObj(
                region -> {
                  cancellation.check();
                  return surface(region, tolerance);
                })
            .toArray(Surface[]::new);
    for (List<Integer> cluster : constraints.sameSize()) {
      for (SurfaceType type : SurfaceType.CURVED) {
        shareSizes(
            cluster.stream().filter(region -> surfaces[region].type() == type).toList(), surfaces);
      }
    }
    return Regions.refitted(segmentation, List.of(surfaces));
  }

  private Surface surface(int region, OptionalDouble tolerance) {
    Surface found = segmentation.regions().get(region).surface();
    Surface kept = constraints.fixed().getOrDefault(region, found);
    SurfaceType forced = constraints.forced().get(region);
    if (forced != null) {
      return Stream.of(kept, found)
          .filter(surface -> surface.type() == forced)
          .findFirst()
          .orElseGet(() -> Fits.of(forced, mesh, Regions.core(segmentation, region)));
    }
    if (tolerance.isEmpty() || constraints.fixed().containsKey(region)) {
      return kept;
    }
    return within(tolerance.getAsDouble(), region, found);
  }

  private Surface within(double tolerance, int region, Surface found) {
    int[] triangles = Regions.core(segmentation, region);
    Points points = Points.of(mesh, mesh.vertices(triangles));
    // Below the mesh's own noise, a richer type wins only by fitting that noise.
    boolean telling = tolerance >= segmentation.noise().tolerance();
    Stream<Surface> others =
        Arrays.stream(SurfaceType.values())
            .filter(type -> telling || type == found.type())
            .map(type -> Fits.of(type, mesh, triangles));
    // A scan's noise has no bound, so it is the mean that must stay within the tolerance.
    ToDoubleFunction<Surface> miss = segmentation.noise().scan() ? points::rms : points::farthest;
    return Stream.concat(Stream.of(found).filter(own -> own.type() != SurfaceType.FREEFORM), others)
        .filter(surface -> miss.applyAsDouble(surface) <= tolerance)
        .findFirst()
        .orElseGet(Surface.Freeform::new);
  }

  /** Gives regions of one type the mean of their sizes, or of those among them that are fixed. */
  private void shareSizes(List<Integer> members, Surface[] surfaces) {
    Predicate<Integer> fixed = region -> surfaces[region].equals(constraints.fixed().get(region));
    List<Integer> leading =
        members.stream().anyMatch(fixed) ? members.stream().filter(fixed).toList() : members;
    double offset = 0;
    double size = 0;
    for (int region : leading) {
      Revolution shape = Revolution.of(surfaces[region], Vec3.ZERO);
      offset += shape.offset() / leading.size();
      size += shape.size() / leading.size();
    }
    for (int region : members.stream().filter(fixed.negate()).toList()) {
      Points points = points(region);
      Revolution shape = Revolution.of(surfaces[region], points.centroid());
      boolean cone = shape.type() == SurfaceType.CONE;
      Set<Freedom> free = Freedom.of(shape.type());
      free.removeAll(cone ? Set.of(Freedom.SIZE) : Set.of(Freedom.SIZE, Freedom.OFFSET));
      Revolution shared = shape.withSizes(cone ? shape.offset() : offset, size);
      // Sizes that snapping made equal differ only by rounding, and keep their snapped places.
      double change = Math.abs(shared.offset() - shape.offset()) + Math.abs(size - shape.size());
      boolean moves = change > 1e-12 * (Math.abs(shape.offset()) + shape.size());
      surfaces[region] =
          (moves ? Refinement.of(shared, points, List.of(), free) : shared).surface();
    }
  }

  private Points points(int region) {
    return Points.of(mesh, mesh.vertices(Regions.core(segmentation, region)));
  }
}
