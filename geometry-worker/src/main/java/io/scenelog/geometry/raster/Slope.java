package io.scenelog.geometry.raster;

/** A value that is linear across the picture. */
record Slope(double perX, double perY, double base) {
  double at(double x, double y) {
    return perX * x + perY * y + base;
  }
}
