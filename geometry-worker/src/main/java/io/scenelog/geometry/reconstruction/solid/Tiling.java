package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.chart.Charts;
import io.scenelog.geometry.reconstruction.solid.chart.Patchwork;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which triangles make one face, and on what. It starts as the regions; a tile that fails gives way
 * to patches, and a patch to facets, which have no support but the plane through their corners.
 */
final class Tiling {
  /** Of the mesh's size: how far a patch may be from a vertex, unless the noise is greater. */
  private static final double PATCH_DEVIATION = 2e-4;

  /** A fit is no face if it misses a vertex by this share of the size and by the reach. */
  private static final double MISFIT = 5e-3;

  /** Nor is it if the cosine between its normal and its triangles' is less, on average. */
  private static final double LEAST_AGREEMENT = 0.7;

  private final CleanMesh mesh;
  private final Patchwork patchwork;
  private final int[] tileOf;
  private final List<@Nullable Support> supports = new ArrayList<>();

  Tiling(Segmentation regions, Tolerances tolerances, Cancellation cancellation) {
    this.mesh = regions.mesh();
    double deviation = Math.max(2 * tolerances.noise(), PATCH_DEVIATION * mesh.size());
    this.patchwork = new Patchwork(mesh, tolerances.scan(), deviation, cancellation);
    this.tileOf = new int[mesh.triangleCount()];
    for (int index = 0; index < regions.regions().size(); index++) {
      Region region = regions.regions().get(index);
      int[] triangles = regions.triangles(index);
      var support = new Support.Analytic(region.surface(), region.outward());
      if (Charts.exist(region.surface())
          && fits(support, triangles, Math.max(tolerances.reach(), MISFIT * mesh.size()))) {
        lay(triangles, support);
      } else {
        patch(triangles);
      }
    }
  }

  CleanMesh mesh() {
    return mesh;
  }

  /** Tiles that have given way keep their numbers, but no triangles. */
  int count() {
    return supports.size();
  }

  /** The tile of each triangle, as it is now. */
  int[] labels() {
    return tileOf.clone();
  }

  int tileOf(int triangle) {
    return tileOf[triangle];
  }

  /** A facet has none. */
  @Nullable Support support(int tile) {
    return supports.get(tile);
  }

  /** Replaces a tile with the next best thing. */
  void demote(int tile, int[] triangles) {
    if (support(tile) instanceof Support.Analytic) {
      patch(triangles);
    } else {
      facet(triangles);
    }
  }

  void facet(int[] triangles) {
    for (int triangle : triangles) {
      lay(new int[] {triangle}, null);
    }
  }

  /** Gives a tile's triangles to the neighbour that it shares the longest border with. */
  void dissolve(int tile, int[] triangles) {
    Map<Integer, Double> shared = new TreeMap<>();
    for (int triangle : triangles) {
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        shared.merge(tileOf[mesh.across(half)], mesh.along(half).length(), Double::sum);
      }
    }
    shared.remove(tile);
    shared.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .ifPresent(
            longest ->
                Arrays.stream(triangles).forEach(triangle -> tileOf[triangle] = longest.getKey()));
  }

  private void patch(int[] triangles) {
    for (Patchwork.Piece piece : patchwork.cover(triangles)) {
      piece
          .patch()
          .ifPresentOrElse(patch -> lay(piece.triangles(), patch), () -> facet(piece.triangles()));
    }
  }

  private void lay(int[] triangles, @Nullable Support support) {
    for (int triangle : triangles) {
      tileOf[triangle] = supports.size();
    }
    supports.add(support);
  }

  private boolean fits(Support support, int[] triangles, double misfit) {
    double agreement = 0;
    for (int triangle : triangles) {
      if (!(Math.abs(support.distance(mesh.point(mesh.from(3 * triangle)))) <= misfit)) {
        return false;
      }
      agreement +=
          mesh.area(triangle)
              * (support.normal(mesh.centroid(triangle)).dot(mesh.normal(triangle))
                  - LEAST_AGREEMENT);
    }
    return agreement >= 0;
  }
}
