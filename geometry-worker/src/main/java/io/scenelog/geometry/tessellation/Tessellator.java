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
  private static final double DISPLAY_TOLERANCE = 1e-3;

  /** The most that an edge turns from one segment to the next. */
  private static final double DEGREES = 20;

  private static final int REMEMBERED_TRIANGLES = 4_000_000;

  /** What remembering a shape costs apart from its triangles, in triangles. */
  private static final int OVERHEAD = 20;

  private record Request(Shape shape, OptionalDouble tolerance) {}

  private final Cache<Request, Tessellation> recent =
      Caffeine.newBuilder()
          .maximumWeight(REMEMBERED_TRIANGLES)
          .weigher((Request _, Tessellation made) -> made.mesh().triangleCount() + OVERHEAD)
          .executor(Runnable::run)
          .build();

  /** Fine enough to look at. */
  public Tessellation of(ShapeData data) {
    return of(data, OptionalDouble.empty());
  }

  /** Within so many millimetres of the surface. A mesh body stays as it is. */
  public Tessellation of(ShapeData data, double tolerance) {
    return of(
        data,
        data.shape().kind() == BodyKind.MESH
            ? OptionalDouble.empty()
            : OptionalDouble.of(tolerance));
  }

  private Tessellation of(ShapeData data, OptionalDouble tolerance) {
    var request = new Request(data.shape(), tolerance);
    // Meshing inside the cache would hold up other shapes that share its lock.
    Tessellation made = recent.getIfPresent(request);
    if (made == null) {
      made =
          data.shape().kind() == BodyKind.MESH
              ? new MeshTessellation(data.mesh())
              : data.inspect(brep -> tessellate(brep, tolerance));
      recent.put(request, made);
    }
    return made;
  }

  private static Tessellation tessellate(Brep brep, OptionalDouble tolerance) {
    return new BrepTessellation(
        Meshing.mesh(
            brep, tolerance.orElseGet(() -> DISPLAY_TOLERANCE * Meshing.roughSize(brep)), DEGREES));
  }
}
