package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.geometry.reconstruction.mesh.Buckets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Grows candidates from the flattest vertices on, until every stretch of the scan has one. */
final class Survey {
  /** In variances: a vertex with a greater misfit may still seed a better surface. */
  private static final double EXPLAINED = 2;

  /** A seed needs so many unexplained neighbours, which noise and rounded-off edges seldom give. */
  private static final int LEAST_COMPANY = 3;

  private static final int BEND_STEPS = 256;

  private final Cloud cloud;
  private final boolean[] explained;
  private final List<Candidate> candidates = new ArrayList<>();

  private Survey(Cloud cloud) {
    this.cloud = cloud;
    this.explained = new boolean[cloud.count()];
  }

  static List<Candidate> of(Cloud cloud, Growers growers) {
    Survey survey = new Survey(cloud);
    int[] bends = new int[cloud.count()];
    Arrays.parallelSetAll(bends, survey::bend);
    Buckets byBend = Buckets.of(bends);
    List<Integer> seeds = new ArrayList<>();
    for (int bend = 0; bend < byBend.count(); bend++) {
      for (int vertex : byBend.members(bend)) {
        if (survey.open(vertex)) {
          seeds.add(vertex);
        }
        if (seeds.size() == growers.count()) {
          survey.sow(seeds, growers);
        }
      }
    }
    survey.sow(seeds, growers);
    return survey.candidates;
  }

  /** A seed that an earlier one of its batch explains is dropped, so the count of cores is of no account. */
  private void sow(List<Integer> seeds, Growers growers) {
    List<List<Candidate>> grown = growers.map(seeds, Growth::from);
    for (int index = 0; index < seeds.size(); index++) {
      int seed = seeds.get(index);
      if (open(seed)) {
        grown.get(index).forEach(this::keep);
        for (int way = cloud.first(seed); way < cloud.end(seed); way++) {
          explained[cloud.neighbour(way)] = true;
        }
      }
    }
    seeds.clear();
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
