package io.scenelog.geometry.reconstruction.session;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.HalfEdges;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.Deviation;
import io.scenelog.geometry.tessellation.Polylines;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A session's regions, told in the triangles of the body's own mesh, for showing them. */
public final class RegionMap {
  /** The region of a triangle that the repair dropped. */
  public static final int NONE = -1;

  private final Segmentation regions;
  private final TriangleMesh source;
  private final int[] regionOf;

  RegionMap(Segmentation regions, TriangleMesh source) {
    this.regions = regions;
    this.source = source;
    regionOf = new int[source.triangleCount()];
    Arrays.fill(regionOf, NONE);
    IntStream.range(0, regions.mesh().triangleCount())
        .forEach(
            triangle -> regionOf[regions.mesh().source(triangle)] = regions.regionOf(triangle));
  }

  public int count() {
    return regions.regions().size();
  }

  public int regionOf(int triangle) {
    return regionOf[triangle];
  }

  public SurfaceType type(int region) {
    return regions.regions().get(region).surface().type();
  }

  public double area(int region) {
    return Arrays.stream(regions.triangles(region)).mapToDouble(regions.mesh()::area).sum();
  }

  /** A point on the region for its number: on a large triangle near its middle. */
  public Vec3 anchor(int region) {
    CleanMesh mesh = regions.mesh();
    int[] triangles = regions.triangles(region);
    double area = area(region);
    Vec3 middle =
        Arrays.stream(triangles)
            .mapToObj(triangle -> mesh.centroid(triangle).times(mesh.area(triangle) / area))
            .reduce(Vec3.ZERO, Vec3::plus);
    return mesh.centroid(
        Arrays.stream(triangles)
            .boxed()
            .max(
                Comparator.comparingDouble(
                    triangle ->
                        mesh.area(triangle)
                            / (mesh.centroid(triangle).distance(middle) + Math.sqrt(area) / 4)))
            .orElseThrow());
  }

  /** The mesh's edges that lie between two regions, one segment each. */
  public Polylines borders() {
    var edges = new HalfEdges(source);
    int[] ends =
        IntStream.range(0, 3 * regionOf.length)
            .filter(
                half ->
                    edges.twin(half) == HalfEdges.BORDER
                        || (edges.twin(half) > half
                            && regionOf[edges.twin(half) / 3] != regionOf[half / 3]))
            .flatMap(half -> IntStream.of(edges.from(half), edges.to(half)))
            .toArray();
    return new Polylines(
        IntStream.rangeClosed(0, ends.length / 2).map(line -> 2 * line).toArray(),
        ends,
        new BitSet());
  }

  /**
   * How far each triangle is from the built solid or, where an open mesh has none, from its
   * region's surface.
   */
  double[] deviations(Supplier<Deviation> ofSolid) {
    CleanMesh mesh = regions.mesh();
    double[] clean =
        mesh.closed()
            ? ofSolid.get().byTriangle()
            : IntStream.range(0, mesh.triangleCount()).mapToDouble(this::residual).toArray();
    double[] deviations = new double[regionOf.length];
    for (int triangle = 0; triangle < clean.length; triangle++) {
      deviations[mesh.source(triangle)] =
          Math.max(deviations[mesh.source(triangle)], clean[triangle]);
    }
    return deviations;
  }

  /** In the layout of {@code MapRegions}. Triangles past the given deviations have zero. */
  byte[] bytes(double[] deviations) {
    int typesStart = 2 * Integer.BYTES + regionOf.length * (Integer.BYTES + Float.BYTES);
    ByteBuffer out = ByteBuffer.allocate(typesStart + count()).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(regionOf.length).putInt(count());
    Arrays.stream(regionOf).forEach(out::putInt);
    Arrays.stream(deviations).forEach(deviation -> out.putFloat((float) deviation));
    out.position(typesStart);
    List<SurfaceType> types = List.of(SurfaceType.values());
    IntStream.range(0, count()).forEach(region -> out.put((byte) types.indexOf(type(region))));
    return out.array();
  }

  private double residual(int triangle) {
    Region region = regions.regions().get(regions.regionOf(triangle));
    return Math.abs(region.surface().distance(regions.mesh().centroid(triangle)));
  }
}
