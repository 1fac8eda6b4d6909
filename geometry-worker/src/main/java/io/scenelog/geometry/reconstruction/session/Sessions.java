package io.scenelog.geometry.reconstruction.session;

import static io.scenelog.contracts.error.ErrorCode.GEOMETRY_FAILED;
import static io.scenelog.contracts.error.ErrorCode.NOT_FOUND;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.graph.FittedRegions;
import io.scenelog.contracts.graph.Subject;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Noise;
import io.scenelog.geometry.reconstruction.segment.NoiseEstimate;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Fits;
import io.scenelog.geometry.reconstruction.surface.Surface;
import io.scenelog.geometry.shape.ShapeData;
import io.scenelog.geometry.tessellation.Tessellation;
import io.scenelog.journal.blob.Blobs;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Takes up a session's work from its blobs. Its steps come one after another, so the last repaired
 * mesh is kept.
 */
final class Sessions {
  private final Workbench bench;
  private final Cache<Shape, Repaired> repaired = lastOne();

  private record Repaired(CleanMesh mesh, int sourceTriangles) {}

  Sessions(Workbench bench) {
    this.bench = bench;
  }

  static <K, V> Cache<K, V> lastOne() {
    return Caffeine.newBuilder()
        .maximumSize(1)
        .expireAfterAccess(Duration.ofMinutes(2))
        .executor(Runnable::run)
        .build();
  }

  CleanMesh mesh(Shape shape) {
    return repaired(shape).mesh();
  }

  /** In the shape's own coordinates, where its numbers are rounded as its file had them. */
  Segmentation load(FittedRegions from) {
    Subject subject = from.subject();
    Repaired mesh = repaired(subject.shape());
    if (from.regions() != null) {
      return RegionBytes.read(
          bench.blobs().read(from.regions()), mesh.mesh(), mesh.sourceTriangles());
    }
    if (subject.kind() == BodyKind.MESH) {
      throw new Refusal(
          NOT_FOUND,
          "This session's file lacks the mesh's regions, so nothing can be fitted. Open a new session on the body.");
    }
    return ownFaces(bench.load(subject.shape()), mesh.mesh());
  }

  BlobHash store(Shape shape, Segmentation regions) {
    return bench
        .blobs()
        .put(RegionBytes.write(regions, repaired(shape).sourceTriangles()), Blobs.Keep.FOR_EVER);
  }

  /** Regions under the very numbers that are given, each of which must have a triangle. */
  static Segmentation segmentation(
      CleanMesh mesh,
      IntUnaryOperator regionOf,
      int count,
      BiFunction<Integer, int[], Surface> surfaceOf,
      Noise noise) {
    int[] labels = IntStream.range(0, mesh.triangleCount()).map(regionOf).toArray();
    Buckets triangles = Buckets.of(labels, count);
    List<Region> regions =
        IntStream.range(0, count)
            .parallel()
            .mapToObj(
                region -> {
                  int[] members = triangles.members(region);
                  if (members.length == 0) {
                    throw new Refusal(
                        GEOMETRY_FAILED,
                        "face:%d has no triangles, so the shape cannot be fitted. validate_geometry may say what is wrong with it.",
                        region);
                  }
                  return Regions.measure(
                      mesh, members, surfaceOf.apply(region, members), noise.tolerance());
                })
            .toList();
    return new Segmentation(mesh, labels, regions, noise);
  }

  /** A solid's regions are its faces, of the types that the kernel has for them. */
  private Segmentation ownFaces(ShapeData solid, CleanMesh mesh) {
    Tessellation triangles = bench.tessellator().of(solid);
    List<Feature> faces = solid.inspect(shape -> Topology.describe(shape, ElementKind.FACE));
    return segmentation(
        mesh,
        triangle -> triangles.faceOf(mesh.source(triangle)),
        faces.size(),
        (face, members) ->
            Fits.of(Objects.requireNonNull(faces.get(face).surfaceType()), mesh, members),
        new Noise(NoiseEstimate.of(mesh).tolerance(), false));
  }

  private Repaired repaired(Shape shape) {
    return repaired.get(
        shape,
        _ -> {
          TriangleMesh triangles = bench.tessellator().of(bench.load(shape)).mesh();
          return new Repaired(CleanMesh.of(triangles), triangles.triangleCount());
        });
  }
}
