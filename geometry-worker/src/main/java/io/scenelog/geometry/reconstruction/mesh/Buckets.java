package io.scenelog.geometry.reconstruction.mesh;

import java.util.Arrays;

/** The indices of an array, grouped by the small number that each holds. */
public final class Buckets {
  private final int[] starts;
  private final int[] members;

  private Buckets(int[] starts, int[] members) {
    this.starts = starts;
    this.members = members;
  }

  /** Groups indices by key, from 0 up to the count. Those with a negative key are left out. */
  public static Buckets of(int[] keys, int count) {
    int[] starts = new int[count + 1];
    for (int key : keys) {
      if (key >= 0) {
        starts[key + 1]++;
      }
    }
    for (int key = 0; key < count; key++) {
      starts[key + 1] += starts[key];
    }
    int[] next = starts.clone();
    int[] members = new int[starts[count]];
    for (int index = 0; index < keys.length; index++) {
      if (keys[index] >= 0) {
        members[next[keys[index]]++] = index;
      }
    }
    return new Buckets(starts, members);
  }

  /** Groups indices by key, from 0 to the greatest. */
  public static Buckets of(int[] keys) {
    return of(keys, Arrays.stream(keys).max().orElse(-1) + 1);
  }

  public int count() {
    return starts.length - 1;
  }

  public int size(int key) {
    return starts[key + 1] - starts[key];
  }

  public int member(int key, int position) {
    return members[starts[key] + position];
  }

  public int[] members(int key) {
    return Arrays.copyOfRange(members, starts[key], starts[key + 1]);
  }
}
