package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;

/** Straight lines in samples: x, y and depth of one end, and then of the other. */
final class Segments {
  float[] ends = new float[96];
  int count;

  void add(Vec3 from, Vec3 to) {
    if (6 * count == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
    }
    put(6 * count, from);
    put(6 * count + 3, to);
    count++;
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
