package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.mesh.Buckets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Grows candidates from the flattest vertices on, until every stretch of the scan has one. */
final class Survey {
  /** In variances: a vertex with a greater misfit may still seed a better surface. */
  private static final double EXPLAINED = 2;

  /** A seed needs so many unexplained neighbours, which noise and rounded-off edges seldom give. */
  private static final int LEAST_COMPANY = 3;

  private static final int BEND_STEPS = 256;

  /**
   * Seeds that grow at the same time. It is fixed, so that the count of cores changes no result.
   */
  private static final int BATCH = 6;

  /** How many vertices are looked at to fill a batch. */
  private static final int LOOKAHEAD = 2000;

  private final Cloud cloud;
  private final int[] flattestFirst;
  private final boolean[] explained;
  private final List<Candidate> candidates = new ArrayList<>();
  private int next;

  private Survey(Cloud cloud) {
    this.cloud = cloud;
    this.explained = new boolean[cloud.count()];
    int[] bends = new int[cloud.count()];
    Arrays.parallelSetAll(bends, this::bend);
    Buckets byBend = Buckets.of(bends);
    this.flattestFirst =
        IntStream.range(0, byBend.count())
            .flatMap(bend -> Arrays.stream(byBend.members(bend)))
            .toArray();
  }

  static List<Candidate> of(Cloud cloud, Growers growers) {
    Survey survey = new Survey(cloud);
    for (List<Integer> seeds = survey.batch(); !seeds.isEmpty(); seeds = survey.batch()) {
      survey.sow(seeds, growers);
    }
    return survey.candidates;
  }

  /** The next open seeds that face different ways, so that they do not all grow into one face. */
  private List<Integer> batch() {
    while (next < flattestFirst.length && !open(flattestFirst[next])) {
      next++;
    }
    List<Integer> seeds = new ArrayList<>();
    int end = Math.min(flattestFirst.length, next + LOOKAHEAD);
    for (int at = next; at < end && seeds.size() < BATCH; at++) {
      int vertex = flattestFirst[at];
      if (open(vertex)
          && seeds.stream()
              .allMatch(
                  seed -> cloud.normal(seed).dot(cloud.normal(vertex)) < Growth.SEED_FACING)) {
        seeds.add(vertex);
      }
    }
    return seeds;
  }

  private void sow(List<Integer> seeds, Growers growers) {
    List<List<Candidate>> grown =
        growers.map(seeds, (growth, seed) -> growth.from(seed, vertex -> explained[vertex]));
    for (int index = 0; index < seeds.size(); index++) {
      int seed = seeds.get(index);
      if (open(seed)) {
        grown.get(index).forEach(this::keep);
        explained[seed] = true;
        for (int way = cloud.first(seed); way < cloud.end(seed); way++) {
          explained[cloud.neighbour(way)] = true;
        }
      }
    }
  }

  private void keep(Candidate candidate) {
    candidates.add(candidate);
    for (int index = 0; index < candidate.vertices().length; index++) {
      explained[candidate.vertices()[index]] |= candidate.misfits()[index] < EXPLAINED;
    }
  }

  private boolean open(int vertex) {
    if (explained[vertex]) {
      return false;
    }
    int company = 0;
    for (int way = cloud.first(vertex); way < cloud.end(vertex); way++) {
      company += explained[cloud.neighbour(way)] ? 0 : 1;
    }
    return company >= LEAST_COMPANY;
  }

  /** How far the normals around a vertex turn from its own, in steps. */
  private int bend(int vertex) {
    double least = 1;
    for (int way = cloud.first(vertex); way < cloud.end(vertex); way++) {
      least = Math.min(least, cloud.normal(vertex).dot(cloud.normal(cloud.neighbour(way))));
    }
    return (int) (BEND_STEPS * Math.sqrt(1 - least));
  }
}
