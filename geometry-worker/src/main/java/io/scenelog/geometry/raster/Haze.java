package io.scenelog.geometry.raster;

/** Darkens what lies far back, so that parallel faces at different depths differ. */
record Haze(double nearest, double perDepth) {
  /** How much of {@link Rgb#WHOLE} the farthest colours lose. */
  private static final int AT_THE_BACK = 41;

  static Haze between(double farthest, double nearest) {
    return new Haze(nearest, 1 / Math.max(nearest - farthest, 1));
  }

  /** From 0 at the front to 1 at the back. */
  double share(double depth) {
    double share = (nearest - depth) * perDepth;
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }

  int dim(int rgb, float depth) {
    int lost = (int) ((nearest - depth) * (perDepth * AT_THE_BACK));
    return Rgb.dimmed(rgb, Rgb.WHOLE - Math.max(0, Math.min(AT_THE_BACK, lost)));
  }
}
