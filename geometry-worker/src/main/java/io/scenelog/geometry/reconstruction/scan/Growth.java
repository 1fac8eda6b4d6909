package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.mesh.Marks;
import io.scenelog.geometry.reconstruction.surface.Picks;
import io.scenelog.geometry.reconstruction.surface.Starts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Spreads surfaces over the vertices that lie on them, whoever else claims those. For one thread.
 */
final class Growth {
  /** In standard deviations of the noise: a vertex within this lies on a surface. */
  static final double REACH = 3;

  /** The cosine within which a seed's vertices face one way. */
  static final double SEED_FACING = Math.cos(Math.toRadians(25));

  /** A surface spreads no further from a vertex that is turned away from it by more. */
  private static final double FACING = Math.cos(Math.toRadians(25));

  private static final int SEED_SIZE = 20;
  private static final int LEAST_SIZE = 8;
  private static final int SAMPLE = 250;

  /** A fit is trusted over so many times the vertices that it was made from. */
  private static final int STRIDE = 5;

  private static final int MOST_STRIDES = 16;

  /** A surface has stopped growing when a refit gains less than this factor. */
  private static final double STALLED = 1.05;

  /** In variances: a greater mean square hints at another type of surface. */
  private static final double STRAINED = 1.25;

  private static final int MOST_CHANGES = 4;

  /** A fit to more vertices is trusted as far as it reaches. */
  private static final int LARGE = 2000;

  /** A large surface with this share of its vertices explained is nothing new. */
  private static final double KNOWN_SHARE = 0.97;

  /** A candidate is slight with a smaller share of its vertices off its rim. */
  private static final double LEAST_INNER_SHARE = 0.25;

  /** Or with a smaller radius, in spacings. */
  private static final double SLIGHT_RADIUS = 2.2;

  private final Cloud cloud;
  private final double sigma;
  private final Choice choice;
  private final Marks seen;

  /** Of the vertices seen, in standard deviations. */
  private final float[] distances;

  private final Ints reached = new Ints();
  private final Ints facing = new Ints();

  Growth(Cloud cloud, double sigma) {
    this.cloud = cloud;
    this.sigma = sigma;
    this.choice = new Choice(cloud, sigma);
    this.seen = new Marks(cloud.count());
    this.distances = new float[cloud.count()];
  }

  /**
   * The plane at a vertex, and then each curved surface that does better than the last.
   *
   * @param explained whether a vertex has a good surface already
   */
  List<Candidate> from(int seed, IntPredicate explained) {
    int[] patch = cloud.around(seed, SEED_SIZE, SEED_FACING);
    List<Candidate> found = new ArrayList<>();
    Sheet sheet = new Sheet(Starts.plane(cloud.points(patch), cloud.normal(seed)), 1);
    for (int size = patch.length;
        size >= LEAST_SIZE && found.size() < MOST_CHANGES;
        size = facing.size()) {
      sheet = grow(sheet, patch, size, explained);
      if (facing.size() < LEAST_SIZE || retracing(explained)) {
        break;
      }
      found.add(candidate(sheet));
      int[] sample = sample();
      Sheet next =
          choice.misfit(sample, sheet.surface()) < STRAINED
              ? sheet
              : choice.best(sample, sheet, List.of(), 0);
      if (next.surface().type() == sheet.surface().type()) {
        break;
      }
      sheet = next;
    }
    return found;
  }

  /** A surface as it is, with all that it reaches from some vertices. */
  Candidate spread(Sheet sheet, int[] starts) {
    flood(sheet, starts, cloud.count());
    return candidate(sheet);
  }

  private Sheet grow(Sheet start, int[] patch, int fittedTo, IntPredicate explained) {
    Sheet sheet = start;
    int size = fittedTo;
    flood(sheet, patch, limit(size));
    for (int stride = 0; stride < MOST_STRIDES && facing.size() >= LEAST_SIZE; stride++) {
      if ((stride > 0 && facing.size() < STALLED * size) || retracing(explained)) {
        break;
      }
      boolean complete = facing.size() < limit(size);
      size = facing.size();
      int[] sample = sample();
      Sheet refitted = choice.refit(sheet, sample);
      if (complete && size > SAMPLE && choice.alike(sample, sheet, refitted)) {
        break;
      }
      sheet = refitted;
      flood(sheet, patch, limit(size));
    }
    return sheet;
  }

  private int limit(int fittedTo) {
    return fittedTo > LARGE ? cloud.count() : STRIDE * fittedTo;
  }

  /** Whether the last flood has run onto a large face that is known. */
  private boolean retracing(IntPredicate explained) {
    return facing.size() > LARGE
        && Arrays.stream(sample()).filter(explained).count() > KNOWN_SHARE * SAMPLE;
  }

  private int[] sample() {
    int[] sample = new int[Math.min(SAMPLE, facing.size())];
    Arrays.setAll(sample, pick -> facing.get(Picks.among(facing.size(), pick, SAMPLE)));
    return sample;
  }

  private void flood(Sheet sheet, int[] starts, int most) {
    seen.clear();
    reached.clear();
    facing.clear();
    for (int start : starts) {
      visit(start, sheet);
    }
    for (int at = 0; at < facing.size() && facing.size() < most; at++) {
      int vertex = facing.get(at);
      for (int way = cloud.first(vertex); way < cloud.end(vertex); way++) {
        visit(cloud.neighbour(way), sheet);
      }
    }
  }

  private void visit(int vertex, Sheet sheet) {
    if (seen.add(vertex)) {
      distances[vertex] = (float) (cloud.distance(vertex, sheet.surface()) / sigma);
      if (Math.abs(distances[vertex]) < REACH) {
        reached.add(vertex);
        if (sheet.facing(cloud, vertex) > FACING) {
          facing.add(vertex);
        }
      }
    }
  }

  /**
   * What the last flood reached. Distances are averaged, which leaves a misfit but little noise.
   */
  private Candidate candidate(Sheet sheet) {
    int[] vertices = reached.toArray();
    float[] misfits = new float[vertices.length];
    int inner = 0;
    for (int index = 0; index < vertices.length; index++) {
      int vertex = vertices[index];
      float sum = distances[vertex];
      int count = 1;
      for (int way = cloud.first(vertex); way < cloud.end(vertex); way++) {
        int other = cloud.neighbour(way);
        if (seen.has(other) && Math.abs(distances[other]) < REACH) {
          sum += distances[other];
          count++;
        }
      }
      inner += count > cloud.end(vertex) - cloud.first(vertex) ? 1 : 0;
      misfits[index] = (sum / count) * (sum / count);
    }
    boolean slight =
        inner <= LEAST_INNER_SHARE * vertices.length
            || sheet.radius(cloud.point(vertices[vertices.length / 2]))
                < SLIGHT_RADIUS * cloud.spacing();
    return new Candidate(sheet, vertices, misfits, slight);
  }
}
