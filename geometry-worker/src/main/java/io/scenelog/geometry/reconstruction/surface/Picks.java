package io.scenelog.geometry.reconstruction.surface;



/** An even choice from a list that never falls in step with a pattern in it. */
public final class Picks {
  private static final double GOLDEN_RATIO = 0.6180339887498949;

  private Picks() {}

  /** The position of one of several picks: somewhere in its own share of the list. */
  public static int among(int count, int pick, int picks) {
    return picks >= count ? pick : (int) ((pick + pick * GOLDEN_RATIO % 1) * count / picks);
  }
}
