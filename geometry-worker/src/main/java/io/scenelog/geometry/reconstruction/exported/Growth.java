package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Refinement;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Spreads a surface over the free facets that lie on it, fitting it afresh on the way. */
final class Growth {
  private static final int FITTED_POINTS = 128;

  /** A small patch foretells its surface badly, so it tries facets this many tolerances off. */
  private static final double NEAR_MISS = 100;

  private static final int NEAR_MISSES_TRIED = 3;

  /** The distance between unit normals under which two surfaces through the same facets are one. */
  private static final double SAME_NORMAL = 0.01;

  private final Partition partition;
  private final Facets facets;
  private final Evidence evidence;
  private final @Nullable Patch[] reachedBy;
  private final Marks met;
  private final Marks known;
  private final Ints members = new Ints();
  private final Ints vertices = new Ints();
  private final Ints frontier = new Ints();

  Growth(Partition partition, Evidence evidence) {
    this.partition = partition;
    this.facets = partition.facets;
    this.evidence = evidence;
    this.reachedBy = new Patch[facets.count()];
    this.met = new Marks(facets.count());
    this.known = new Marks(facets.mesh.vertexCount());
  }

  /** Forgets where surfaces have spread, once the free facets or the tolerance have changed. */
  void forget() {
    Arrays.fill(reachedBy, null);
  }

  /**
   * The seed with all that it can reach, less the flats that only touch its surface. It is empty if
   * the same surface has spread there before.
   */
  Optional<Patch> from(Patch seed) {
    if (repeats(seed)) {
      return Optional.empty();
    }
    met.clear();
    known.clear();
    members.clear();
    vertices.clear();
    frontier.clear();
    Arrays.stream(seed.facets).forEach(met::add);
    Arrays.stream(seed.facets).forEach(this::take);
    Surface surface = seed.surface;
    while (true) {
      if (spread(surface, seed)) {
        surface = Refinement.of(surface, points().thinned(FITTED_POINTS));
        continue;
      }
      Surface bent = vertices.size() < FITTED_POINTS ? reachNearMiss(surface, seed) : null;
      if (bent == null) {
        break;
      }
      surface = bent;
    }
    Patch grown = new Patch(surface, seed.outward, members.toArray(), seed.tolerance);
    Arrays.stream(grown.facets).forEach(facet -> reachedBy[facet] = grown);
    double greatestSag = evidence.greatestSag(grown);
    Patch fine =
        grown.on(
            Arrays.stream(grown.facets)
                .filter(facet -> facets.sag(facet, grown.surface) <= greatestSag)
                .toArray());
    int[] curved =
        Arrays.stream(fine.facets)
            .filter(facet -> !evidence.flat(facet, fine, seed.tolerance))
            .toArray();
    return curved.length == grown.facets.length
        ? Optional.of(grown)
        : facets.pieces(curved).stream().findFirst().map(grown::on);
  }

  private boolean repeats(Patch seed) {
    Patch earlier =
        Arrays.stream(seed.facets)
            .mapToObj(facet -> reachedBy[facet])
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    // A simpler surface may explain the same few facets better, so it still gets its turn.
    if (earlier == null
        || (earlier.type().compareTo(seed.type()) > 0 && earlier.facets.length < FITTED_POINTS)) {
      return false;
    }
    return Arrays.stream(seed.facets)
        .allMatch(
            facet -> {
              Vec3 corner = facets.mesh.point(facets.vertices[facet][0]);
              return facets.distance(facet, earlier.surface, seed.tolerance) <= seed.tolerance
                  && earlier.normal(corner).distance(seed.normal(corner)) < SAME_NORMAL;
            });
  }

  private boolean spread(Surface surface, Patch seed) {
    int before = members.size();
    Ints refused = new Ints();
    for (int index = 0; index < frontier.size(); index++) {
      int facet = frontier.get(index);
      if (facets.distance(facet, surface, seed.tolerance) <= seed.tolerance
          && evidence.faces(facet, surface, seed.outward)) {
        take(facet);
      } else {
        refused.add(facet);
      }
    }
    keepInFrontier(refused.toArray());
    return members.size() > before;
  }

  /** Takes a facet that the surface can be bent to without leaving the others, if there is one. */
  private @Nullable Surface reachNearMiss(Surface surface, Patch seed) {
    double limit = NEAR_MISS * seed.tolerance;
    List<Integer> nearest =
        Arrays.stream(frontier.toArray())
            .filter(facet -> facets.distance(facet, surface, limit) <= limit)
            .filter(facet -> evidence.faces(facet, surface, seed.outward))
            .boxed()
            .sorted(Comparator.comparingDouble(facet -> facets.distance(facet, surface, limit)))
            .limit(NEAR_MISSES_TRIED)
            .toList();
    for (int facet : nearest) {
      int[] with = Arrays.copyOf(members.toArray(), members.size() + 1);
      with[members.size()] = facet;
      Points points = facets.points(with);
      Surface bent = Refinement.toward(seed.tolerance, surface, points);
      if (points.farthest(bent) <= seed.tolerance) {
        keepInFrontier(Arrays.stream(frontier.toArray()).filter(other -> other != facet).toArray());
        take(facet);
        return bent;
      }
    }
    return null;
  }

  private void keepInFrontier(int[] kept) {
    frontier.clear();
    for (int facet : kept) {
      frontier.add(facet);
    }
  }

  private void take(int facet) {
    members.add(facet);
    for (int vertex : facets.vertices[facet]) {
      if (known.add(vertex)) {
        vertices.add(vertex);
      }
    }
    for (int neighbour : facets.neighbours[facet]) {
      if (partition.free(neighbour) && met.add(neighbour)) {
        frontier.add(neighbour);
      }
    }
  }

  private Points points() {
    return Points.of(facets.mesh, vertices.toArray());
  }
}
