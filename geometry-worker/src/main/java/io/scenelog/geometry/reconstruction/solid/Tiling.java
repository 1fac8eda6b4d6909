package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.solid.chart.Patchwork;
import io.scenelog.geometry.reconstruction.solid.chart.Support;
import io.scenelog.geometry.reconstruction.solid.edge.Tolerances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which triangles make one face, and on what. It starts as the regions; a tile that fails gives way
 * to patches, and a patch to facets, which have no support but the plane through their corners.
 * Every tile hangs together.
 */
final class Tiling {
  /** Of the mesh's size: how far a patch may be from a vertex, unless the noise is greater. */
  private static final double PATCH_DEVIATION = 2e-4;

  /** A fit is no face if it misses a vertex by this share of the size and by the reach. */
  private static final double MISFIT = 5e-3;

  /** Nor is it if the cosine between its normal and its triangles' is less, on average. */
  private static final double EXPORT_AGREEMENT = 0.95;

  private static final double SCAN_AGREEMENT = 0.7;

  /** In reaches: a scan's tile that is narrower may be just the blur between its neighbours. */
  private static final double BLUR = 0.35;

  /** In square reaches: a scan's tile that is smaller is nothing else. */
  private static final double SPECK = 0.25;

  /** A triangle that a tile would take over, and how far it is from that tile's surface. */
  private record Claim(int triangle, int tile, double distance) {}

  private final CleanMesh mesh;
  private final Tolerances tolerances;
  private final Patchwork patchwork;
  private final int[] tileOf;
  private final List<@Nullable Support> supports = new ArrayList<>();

  Tiling(Segmentation regions, Tolerances tolerances, Cancellation cancellation) {
    this.mesh = regions.mesh();
    this.tolerances = tolerances;
    double deviation = Math.max(2 * tolerances.noise(), PATCH_DEVIATION * mesh.size());
    this.patchwork = new Patchwork(mesh, tolerances.scan(), deviation, cancellation);
    this.tileOf = regions.labels();
    for (int tile = 0; tile < regions.regions().size(); tile++) {
      Region region = regions.regions().get(tile);
      var support = new Support.Analytic(region.surface(), region.outward());
      supports.add(
          region.surface().type() != SurfaceType.FREEFORM && fits(support, regions.triangles(tile))
              ? support
              : null);
    }
    for (int tile = 0; tile < regions.regions().size(); tile++) {
      int[] triangles = regions.triangles(tile);
      boolean needless =
          support(tile) == null
              ? blur(triangles)
              : tolerances.scan()
                  && area(triangles) < SPECK * tolerances.reach() * tolerances.reach();
      if (needless) {
        supports.set(tile, null);
      } else if (support(tile) == null) {
        patch(triangles);
      }
    }
    if (tolerances.scan()) {
      settleLeftovers();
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

  double area(int[] triangles) {
    return Arrays.stream(triangles).mapToDouble(mesh::area).sum();
  }

  /** Whether a tile of a scan is no wider than a rounded-off edge. */
  boolean blur(int[] triangles) {
    return tolerances.scan()
        && 2 * area(triangles) < BLUR * tolerances.reach() * outline(triangles);
  }

  /** The length of a tile's border. */
  double outline(int[] triangles) {
    return rim(triangles).mapToDouble(half -> mesh.along(half).length()).sum();
  }

  /** Replaces a tile with the next best thing. */
  void demote(int[] triangles) {
    if (support(tileOf[triangles[0]]) instanceof Support.Analytic) {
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

  /** Makes facets of a tile's triangles at some vertices, which may leave the rest in pieces. */
  void peel(int[] triangles, IntStream vertices) {
    int tile = tileOf[triangles[0]];
    facet(
        vertices
            .flatMap(vertex -> Arrays.stream(mesh.leaving().members(vertex)))
            .map(half -> half / 3)
            .filter(triangle -> tileOf[triangle] == tile)
            .distinct()
            .toArray());
    for (int seed : triangles) {
      if (tileOf[seed] == tile) {
        lay(flood(seed, triangle -> tileOf[triangle] == tile), support(tile));
      }
    }
  }

  /**
   * Gives a tile to its neighbours: by nearness to their surfaces, or else by the longest border.
   */
  void dissolve(int[] triangles) {
    int tile = tileOf[triangles[0]];
    Map<Integer, Double> shared = new TreeMap<>();
    rim(triangles)
        .forEach(
            half ->
                shared.merge(tileOf[mesh.across(half)], mesh.along(half).length(), Double::sum));
    if (support(tile) != null) {
      shareOut(triangles, triangle -> tileOf[triangle] == tile);
    }
    shared.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .ifPresent(
            longest ->
                Arrays.stream(triangles)
                    .filter(triangle -> tileOf[triangle] == tile)
                    .forEach(triangle -> tileOf[triangle] = longest.getKey()));
  }

  /** What has no surface in a scan goes to the faces around it, if it is no more than a blur. */
  private void settleLeftovers() {
    var seen = new BitSet();
    IntPredicate bare = triangle -> support(tileOf[triangle]) == null;
    for (int seed = 0; seed < tileOf.length; seed++) {
      if (!seen.get(seed) && bare.test(seed)) {
        int[] leftover = flood(seed, bare);
        Arrays.stream(leftover).forEach(seen::set);
        lay(leftover, null);
        if (blur(leftover)) {
          shareOut(leftover, bare);
        }
        facet(Arrays.stream(leftover).filter(bare).toArray());
      }
    }
  }

  /** The surfaces around some free triangles grow into them, the nearest first. */
  private void shareOut(int[] triangles, IntPredicate free) {
    var claims = new PriorityQueue<>(Comparator.comparingDouble(Claim::distance));
    rim(triangles).forEach(half -> claim(half / 3, tileOf[mesh.across(half)], claims));
    while (!claims.isEmpty()) {
      Claim claim = claims.remove();
      if (free.test(claim.triangle)) {
        tileOf[claim.triangle] = claim.tile;
        halves(claim.triangle)
            .map(mesh::across)
            .filter(free)
            .forEach(next -> claim(next, claim.tile, claims));
      }
    }
  }

  private void claim(int triangle, int tile, Queue<Claim> claims) {
    Support support = support(tile);
    if (support != null) {
      claims.add(new Claim(triangle, tile, Math.abs(support.distance(mesh.centroid(triangle)))));
    }
  }

  private int[] flood(int seed, IntPredicate within) {
    Set<Integer> reached = new HashSet<>(List.of(seed));
    var queue = new Ints();
    queue.add(seed);
    for (int index = 0; index < queue.size(); index++) {
      halves(queue.get(index))
          .map(mesh::across)
          .filter(within)
          .filter(reached::add)
          .forEach(queue::add);
    }
    return queue.toArray();
  }

  private static IntStream halves(int triangle) {
    return IntStream.range(3 * triangle, 3 * triangle + 3);
  }

  /** The half-edges around the triangles of one tile. */
  private IntStream rim(int[] triangles) {
    return Arrays.stream(triangles)
        .flatMap(Tiling::halves)
        .filter(half -> tileOf[mesh.across(half)] != tileOf[half / 3]);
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

  private boolean fits(Support support, int[] triangles) {
    double misfit = Math.max(tolerances.reach(), MISFIT * mesh.size());
    double least = tolerances.scan() ? SCAN_AGREEMENT : EXPORT_AGREEMENT;
    double agreement = 0;
    for (int triangle : triangles) {
      if (!(Math.abs(support.distance(mesh.point(mesh.from(3 * triangle)))) <= misfit)) {
        return false;
      }
      agreement +=
          mesh.area(triangle)
              * (support.normal(mesh.centroid(triangle)).dot(mesh.normal(triangle)) - least);
    }
    return agreement >= 0;
  }
}
