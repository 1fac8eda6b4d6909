package io.scenelog.geometry.tessellation;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Meshing;
import io.scenelog.geometry.shape.ShapeData;
import java.util.OptionalDouble;

/** Turns any shape into triangles, and remembers the latest. Any thread may use it. */
public final class Tessellator {
  /** How far triangles for the eye may be from the surface, relative to the shape's diagonal. */
  private static final double DISPLAY_TOLERANCE = 2.5e-3;

  /**
   * OCCT keeps to its deflection in each direction, so on a ball a diagonal misses by over twice
   * that.
   */
  private static final double DEFLECTIONS_IN_TOLERANCE = 2.5;

  /** The most that an edge turns from one segment to the next. */
  private static final double DEGREES = 20;

  private static final int REMEMBERED_TRIANGLES = 4_000_000;

  /** What remembering a shape costs apart from its triangles, in triangles. */
  private static final int OVERHEAD = 20;

  private record Request(Shape shape, OptionalDouble tolerance, boolean solidsOnly) {}

  private final Cache<Request, Tessellation> recent =
      Caffeine.newBuilder()
          .maximumWeight(REMEMBERED_TRIANGLES)
          .weigher((Request _, Tessellation made) -> made.mesh().triangleCount() + OVERHEAD)
          .executor(Runnable::run)
          .build();

  /** Fine enough to look at. */
  public Tessellation of(ShapeData data) {
    return of(data, OptionalDouble.empty(), false);
  }

  /** Within so many millimetres of the surface. A mesh body stays as it is. */
  public Tessellation of(ShapeData data, double tolerance) {
    return data.isMesh() ? of(data) : of(data, OptionalDouble.of(tolerance), false);
  }

  /** The same without any loose faces beside a body's solids, which have no thickness to make. */
  public Tessellation ofMaterial(ShapeData data, double tolerance) {
    return data.shape().kind() == BodyKind.SOLID
        ? of(data, OptionalDouble.of(tolerance), true)
        : of(data, tolerance);
  }

  private Tessellation of(ShapeData data, OptionalDouble tolerance, boolean solidsOnly) {
    var request = new Request(data.shape(), tolerance, solidsOnly);
    // Meshing inside the cache would hold up other shapes that share its lock.
    Tessellation made = recent.getIfPresent(request);
    if (made == null) {
      made =
          data.isMesh()
              ? new MeshTessellation(data.mesh())
              : data.inspect(brep -> tessellate(brep, request));
      recent.put(request, made);
    }
    return made;
  }

  private static Tessellation tessellate(Brep brep, Request request) {
    return new BrepTessellation(
        Meshing.mesh(
            brep,
            request.tolerance().orElseGet(() -> DISPLAY_TOLERANCE * Meshing.roughSize(brep))
                / DEFLECTIONS_IN_TOLERANCE,
            DEGREES,
            request.solidsOnly()));
  }
}
