package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Axes;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * Gives every triangle to a surface. Each starts from the triangles that are surely its own and
 * advances the more slowly the worse it fits, so fronts meet where the surfaces cross or touch.
 */
final class Borders {
  static final int OPEN = -1;

  /** Fewer vertices are an accident, unless they are much of what their surface has. */
  private static final int LEAST_CORE = 25;

  private static final int CORE_SHARE = 4;

  /** In variances: what it costs to be turned by a right angle from a surface. */
  private static final double TURN_COST = 60;

  /** And to be freeform: more than a vertex that lies on a surface ever pays. */
  private static final double FREEFORM_COST = 2 * Growth.REACH * Growth.REACH;

  private static final int TRIMMINGS = 3;

  private record Step(int triangle, int label, double cost) implements Comparable<Step> {
    @Override
    public int compareTo(Step other) {
      return Double.compare(cost, other.cost);
    }
  }

  private final CleanMesh mesh;
  private final Cloud cloud;
  private final double sigma;
  private final List<Sheet> sheets;
  private final int[] labels;
  private final Queue<Step> front = new PriorityQueue<>();

  /** The last of the sheets is the freeform one. */
  Borders(CleanMesh mesh, Cloud cloud, double sigma, List<Sheet> sheets) {
    this.mesh = mesh;
    this.cloud = cloud;
    this.sigma = sigma;
    this.sheets = sheets;
    this.labels = new int[mesh.triangleCount()];
  }

  /** The sheet of each triangle, given that of each vertex or {@link #OPEN}. */
  int[] from(int[] sure) {
    dropSpecks(sure);
    Arrays.parallelSetAll(
        labels,
        triangle -> {
          int label = sure[mesh.from(3 * triangle)];
          return label == sure[mesh.from(3 * triangle + 1)]
                  && label == sure[mesh.from(3 * triangle + 2)]
              ? label
              : OPEN;
        });
    int[] open =
        IntStream.range(0, labels.length)
            .parallel()
            .filter(triangle -> labels[triangle] == OPEN)
            .toArray();
    int[] halves =
        Arrays.stream(open)
            .flatMap(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3))
            .toArray();
    advance(halves);
    // A shell that is too small to have a core is still a part of the mesh.
    Arrays.stream(open)
        .filter(triangle -> labels[triangle] == OPEN)
        .forEach(triangle -> labels[triangle] = sheets.size() - 1);
    int trimmings = 0;
    while (trimmings < TRIMMINGS && trimTeeth(halves)) {
      trimmings++;
    }
    return labels;
  }

  /** Opens the vertices that are sure only by an accident of the noise. */
  private void dropSpecks(int[] sure) {
    DisjointSets pieces = new DisjointSets(sure.length);
    for (int vertex = 0; vertex < sure.length; vertex++) {
      for (int way = cloud.first(vertex); way < cloud.end(vertex); way++) {
        if (cloud.neighbour(way) < vertex && sure[cloud.neighbour(way)] == sure[vertex]) {
          pieces.join(vertex, cloud.neighbour(way));
        }
      }
    }
    int[] pieceSizes = new int[sure.length];
    int[] totals = new int[sheets.size()];
    for (int vertex = 0; vertex < sure.length; vertex++) {
      if (sure[vertex] != OPEN) {
        pieceSizes[pieces.find(vertex)]++;
        totals[sure[vertex]]++;
      }
    }
    for (int vertex = 0; vertex < sure.length; vertex++) {
      int label = sure[vertex];
      int size = pieceSizes[pieces.find(vertex)];
      if (label != OPEN
          && size < LEAST_CORE
          && (label == sheets.size() - 1 || CORE_SHARE * size < totals[label])) {
        sure[vertex] = OPEN;
      }
    }
  }

  private void advance(int[] openHalves) {
    for (int half : openHalves) {
      if (mesh.twin(half) >= 0 && labels[mesh.across(half)] != OPEN) {
        offer(half / 3, labels[mesh.across(half)], 0);
      }
    }
    while (!front.isEmpty()) {
      Step step = front.remove();
      if (labels[step.triangle] == OPEN) {
        labels[step.triangle] = step.label;
        for (int half = 3 * step.triangle; half < 3 * step.triangle + 3; half++) {
          if (mesh.twin(half) >= 0 && labels[mesh.across(half)] == OPEN) {
            offer(mesh.across(half), step.label, step.cost);
          }
        }
      }
    }
  }

  private void offer(int triangle, int label, double sofar) {
    double cost = label == sheets.size() - 1 ? FREEFORM_COST : misfit(triangle, sheets.get(label));
    front.add(new Step(triangle, label, sofar + (1 + cost) * Math.sqrt(mesh.area(triangle))));
  }

  private double misfit(int triangle, Sheet sheet) {
    Vec3 centre = mesh.centroid(triangle);
    Vec3 normal = Vec3.ZERO;
    for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
      normal = normal.plus(cloud.normal(mesh.from(half)));
    }
    double distance = sheet.surface().distance(centre) / sigma;
    return distance * distance
        + TURN_COST * (1 - Axes.unitOr(normal, Vec3.ZERO).dot(sheet.normal(centre)));
  }

  /** A triangle with two sides on one other region joins that, which cuts no region in two. */
  private boolean trimTeeth(int[] halves) {
    boolean trimmed = false;
    for (int half : halves) {
      int one = mesh.across(half);
      if (one >= 0 && labels[one] != labels[half / 3]) {
        int other = mesh.across(CleanMesh.next(half));
        if (other >= 0 && labels[other] == labels[one]) {
          labels[half / 3] = labels[one];
          trimmed = true;
        }
      }
    }
    return trimmed;
  }
}
