package io.scenelog.geometry.reconstruction.surface;

import java.util.Arrays;

/** An even choice from a list that never falls in step with a pattern in it. */
public final class Picks {
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private Picks() {}

  /** At most so many of some numbers, taken from all through the list. */
  public static int[] of(int[] numbers, int most) {
    int[] kept = new int[Math.min(most, numbers.length)];
    Arrays.setAll(kept, pick -> numbers[among(numbers.length, pick, most)]);
    return kept;
  }

  /** The position of one of several picks: somewhere in its own share of the list. */
  public static int among(int count, int pick, int picks) {
    return picks >= count ? pick : (int) ((pick + pick * GOLDEN_RATIO % 1) * count / picks);
  }
}
