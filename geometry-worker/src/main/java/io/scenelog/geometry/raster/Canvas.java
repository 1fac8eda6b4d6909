package io.scenelog.geometry.raster;

/** Where a panel's pixels go: a place in a larger picture that is filled with paper. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Canvas(int[] pixels, int stride, int left, int top) {
  int offset(int row) {
    return (top + row) * stride + left;
  }
}
