package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A way to pick a few free facets around one, in the hope that all are on the same face. */
enum Walk {
  /** Over the longest borders, which on a cylinder or a cone are its straight lines. */
  RULED(10, SurfaceType.CYLINDER, SurfaceType.CONE),
  /** To the facets most like the first, as those of one row are. */
  ALIKE(10, SurfaceType.CYLINDER, SurfaceType.CONE),
  /** Every way at once, to see both curvatures. */
  ROUND(14, SurfaceType.CYLINDER, SurfaceType.CONE, SurfaceType.SPHERE, SurfaceType.TORUS),
  /** Over any fold between triangles, which on a coarse torus may be sharp. */
  ROUGH(16, SurfaceType.TORUS),
  /** For an arc of three facets. */
  SHORT(8, SurfaceType.CYLINDER, SurfaceType.CONE),
  /** For an arc of two. */
  PAIR(6, SurfaceType.CYLINDER, SurfaceType.CONE);

  /** A facet with more vertices than this is far likelier a plane than a piece of a curve. */
  static final int MOST_VERTICES = 12;

  private final int wanted;

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
  final List<SurfaceType> types;

  Walk(int wanted, SurfaceType... types) {
    this.wanted = wanted;
    this.types = List.of(types);
  }

  /** Whether it is worth taking from a seed, where those before it may have found something. */
  boolean suits(int seed, Facets facets, boolean found) {
    boolean triangle = facets.vertices[seed].length == 3;
    return switch (this) {
      case RULED, ROUND -> true;
      case ALIKE -> !found;
      case ROUGH ->
          !found
              && triangle
              && Arrays.stream(facets.neighbours[seed])
                  .anyMatch(next -> !facets.smooth(seed, next) && crosses(facets, seed, next));
      case SHORT ->
          !found
              && (!triangle
                  || Arrays.stream(facets.neighbours[seed])
                      .anyMatch(next -> !facets.smooth(seed, next)));
      case PAIR -> !found && !triangle;
    };
  }

  private record Step(int facet, double cost) {}

  /** Facets in the order in which they were reached, until they have enough vertices. */
  int[] from(int seed, Partition partition) {
    Facets facets = partition.facets;
    Ints taken = new Ints();
    Ints vertices = new Ints();
    List<Step> open = new ArrayList<>(List.of(new Step(seed, 0)));
    while (!open.isEmpty() && (vertices.size() < wanted || taken.size() < 2)) {
      Step step = Collections.min(open, Comparator.comparingDouble(Step::cost));
      int facet = step.facet();
      open.removeIf(other -> other.facet() == facet);
      taken.add(facet);
      for (int vertex : facets.vertices[facet]) {
        if (!vertices.contains(vertex)) {
          vertices.add(vertex);
        }
      }
      for (int index = 0; index < facets.neighbours[facet].length; index++) {
        int next = facets.neighbours[facet][index];
        if (mayCurve(next, partition) && crosses(facets, facet, next) && !taken.contains(next)) {
          open.add(new Step(next, cost(facets, seed, step, index)));
        }
      }
    }
    return taken.toArray();
  }

  static boolean mayCurve(int facet, Partition partition) {
    return partition.free(facet) && small(facet, partition.facets);
  }

  static boolean small(int facet, Facets facets) {
    return facets.vertices[facet].length <= MOST_VERTICES;
  }

  private boolean crosses(Facets facets, int facet, int next) {
    return facets.smooth(facet, next)
        || (this == ROUGH && facets.vertices[facet].length + facets.vertices[next].length == 6);
  }

  private double cost(Facets facets, int seed, Step from, int border) {
    int next = facets.neighbours[from.facet()][border];
    double unlike =
        Math.abs(Math.log((facets.areas[next] + Double.MIN_NORMAL) / facets.areas[seed]));
    return switch (this) {
      case RULED, SHORT -> -facets.borders[from.facet()][border] / Math.max(1, unlike * unlike);
      case ALIKE, PAIR -> unlike + from.cost() / 2 + 1e-3;
      case ROUND -> from.cost() + 1 + unlike * unlike;
      case ROUGH -> from.cost() + 1;
    };
  }
}
