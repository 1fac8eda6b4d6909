package io.scenelog.geometry.raster;

/** Darkens what lies far back, so that parallel faces at different depths differ. */
record Haze(double nearest, double perDepth) {
  private static final double AT_THE_BACK = 0.16;

  static Haze between(double farthest, double nearest) {
    return new Haze(nearest, 1 / Math.max(nearest - farthest, 1));
  }

  /** From 0 at the front to 1 at the back. */
  double share(double depth) {
    double share = (nearest - depth) * perDepth;
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }

  int dim(int rgb, double depth) {
    return Rgb.mix(rgb, 0, AT_THE_BACK * share(depth));
  }
}
