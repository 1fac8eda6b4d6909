package io.scenelog.geometry.mesh;

import java.util.Arrays;

/** Numbers from zero, gathered into sets. The lowest member stands for its set. */
public final class DisjointSets {
  private final int[] parents;

  public DisjointSets(int count) {
    parents = new int[count];
    Arrays.setAll(parents, member -> member);
  }

  public int find(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  public void join(int one, int other) {
    int a = find(one);
    int b = find(other);
    parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** The set of each number, with the sets counted from 0 in the order of their least members. */
  public int[] labels() {
    int[] labels = new int[parents.length];
    int count = 0;
    for (int member = 0; member < labels.length; member++) {
      int root = find(member);
      labels[member] = root == member ? count++ : labels[root];
    }
    return labels;
  }
}
