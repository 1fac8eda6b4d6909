package io.scenelog.geometry.reconstruction.solid;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The regions of a mesh as faces, their borders as edges, and the points where three borders meet
 * as vertices. The numbering depends only on the mesh and its regions. The mesh may be open.
 */
public final class RegionTopology {
  /** The corner of a chain that is a ring without any, and the region beyond an open border. */
  public static final int NONE = -1;

  /**
   * A border from corner to corner.
   *
   * @param halfEdges in order, each in a triangle of the left region
   */
  @SuppressWarnings("ArrayRecordComponent") // Chains are known by their numbers.
  public record Chain(int left, int right, int start, int end, int[] halfEdges) {}

  /** A chain in a loop that has its region on the left, so reversed for the chain's right one. */
  public record Side(int chain, boolean reversed) {}

  private final CleanMesh mesh;
  private final int[] regionOf;
  private final int[] cornerAt;
  private final Ints corners = new Ints();
  private final int[] chainAt;
  private final List<Chain> chains = new ArrayList<>();
  private final List<List<List<Side>>> loops = new ArrayList<>();

  /** Some vertices may be asked for as corners although only two borders meet there. */
  RegionTopology(CleanMesh mesh, int[] regionOf, int regionCount, IntPredicate alsoCorner) {
    this.mesh = mesh;
    this.regionOf = regionOf;
    this.cornerAt = new int[mesh.vertexCount()];
    this.chainAt = new int[3 * regionOf.length];
    int[] borders = IntStream.range(0, chainAt.length).filter(this::border).toArray();
    findCorners(borders, alsoCorner);
    findChains(borders);
    findLoops(borders, regionCount);
  }

  public static RegionTopology of(Segmentation regions) {
    return new RegionTopology(
        regions.mesh(), regions.labels(), regions.regions().size(), _ -> false);
  }

  public List<Chain> chains() {
    return Collections.unmodifiableList(chains);
  }

  public int cornerCount() {
    return corners.size();
  }

  /** The mesh's vertex at a corner. */
  public int vertex(int corner) {
    return corners.get(corner);
  }

  /** The loops that bound a region. */
  public List<List<Side>> loops(int region) {
    return Collections.unmodifiableList(loops.get(region));
  }

  /** A chain's vertices in order, both ends included. */
  public List<Vec3> points(Chain chain) {
    return IntStream.concat(
            IntStream.of(mesh.from(chain.halfEdges[0])),
            Arrays.stream(chain.halfEdges).map(mesh::to))
        .mapToObj(mesh::point)
        .toList();
  }

  private int beyond(int half) {
    return mesh.twin(half) < 0 ? NONE : regionOf[mesh.across(half)];
  }

  private boolean border(int half) {
    return beyond(half) != regionOf[half / 3];
  }

  /** The next half-edge around the same region. */
  private int following(int half) {
    int next = CleanMesh.next(half);
    while (!border(next)) {
      next = CleanMesh.next(mesh.twin(next));
    }
    return next;
  }

  private void findCorners(int[] borders, IntPredicate alsoCorner) {
    int[] meeting = new int[cornerAt.length];
    for (int half : borders) {
      meeting[mesh.from(half)]++;
      meeting[mesh.to(half)] += beyond(half) == NONE ? 1 : 0;
    }
    Arrays.fill(cornerAt, NONE);
    for (int vertex = 0; vertex < cornerAt.length; vertex++) {
      if (meeting[vertex] > 2 || (meeting[vertex] == 2 && alsoCorner.test(vertex))) {
        cornerAt[vertex] = corners.size();
        corners.add(vertex);
      }
    }
  }

  private void findChains(int[] borders) {
    Arrays.fill(chainAt, NONE);
    for (boolean rings : new boolean[] {false, true}) {
      for (int half : borders) {
        if (chainAt[half] == NONE && (rings || cornerAt[mesh.from(half)] != NONE)) {
          chains.add(chainFrom(half));
        }
      }
    }
  }

  private Chain chainFrom(int first) {
    var halves = new Ints();
    int half = first;
    do {
      halves.add(half);
      chainAt[half] = chains.size();
      if (mesh.twin(half) >= 0) {
        chainAt[mesh.twin(half)] = chains.size();
      }
      half = following(half);
    } while (half != first && cornerAt[mesh.from(half)] == NONE);
    return new Chain(
        regionOf[first / 3],
        beyond(first),
        cornerAt[mesh.from(first)],
        cornerAt[mesh.from(half)],
        halves.toArray());
  }

  private void findLoops(int[] borders, int regionCount) {
    for (int region = 0; region < regionCount; region++) {
      loops.add(new ArrayList<>(1));
    }
    var seen = new BitSet(chainAt.length);
    for (int first : borders) {
      if (!seen.get(first)) {
        int region = regionOf[first / 3];
        var sides = new LinkedHashSet<Side>();
        for (int half = first; !seen.get(half); half = following(half)) {
          seen.set(half);
          sides.add(new Side(chainAt[half], chains.get(chainAt[half]).left != region));
        }
        loops.get(region).add(List.copyOf(sides));
      }
    }
  }
}
