package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;

/** Straight lines in samples: x, y and depth of one end, and then of the other. */
final class Segments {
  float[] ends = new float[96];
  int count;

  void add(Vec3 from, Vec3 to) {
    int at = append();
    put(at, from);
    put(at + 3, to);
  }

  /** Between two places in an array of x, y and depth. */
  void add(float[] points, int from, int to) {
    int at = append();
    for (int axis = 0; axis < 3; axis++) {
      ends[at + axis] = points[from + axis];
      ends[at + 3 + axis] = points[to + axis];
    }
  }

  private int append() {
    if (6 * count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    return 6 * count++;
  }

  double length() {
    double length = 0;
    for (int at = 0; at < 6 * count; at += 6) {
      length += Math.max(Math.abs(ends[at + 3] - ends[at]), Math.abs(ends[at + 4] - ends[at + 1]));
    }
    return length;
  }

  Bins bins(int reach) {
    int[] reaches = new int[count];
    Arrays.setAll(
        reaches,
        line ->
            Band.reached(
                Math.min(ends[6 * line + 1], ends[6 * line + 4]),
                Math.max(ends[6 * line + 1], ends[6 * line + 4])));
    return new Bins(reaches, Band.first(reach), Band.last(reach));
  }

  private void put(int at, Vec3 end) {
    ends[at] = (float) end.x();
    ends[at + 1] = (float) end.y();
    ends[at + 2] = (float) end.z();
  }
}
