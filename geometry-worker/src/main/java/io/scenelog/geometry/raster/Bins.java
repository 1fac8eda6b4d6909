package io.scenelog.geometry.raster;

import java.util.function.IntConsumer;

/** Sorts things by the bands of a panel that they reach. */
final class Bins {
  private final int firstBand;
  private final int[] starts;
  private final int[] members;

  /** Takes what {@link Band#reached} gave for each thing, all between two bands. */
  Bins(int[] reaches, int firstBand, int lastBand) {
    this.firstBand = firstBand;
    starts = new int[lastBand - firstBand + 2];
    for (int reach : reaches) {
      for (int band = Math.max(firstBand, Band.first(reach));
          band <= Math.min(lastBand, Band.last(reach));
          band++) {
        starts[band - firstBand]++;
      }
    }
    for (int bin = 1; bin < starts.length; bin++) {
      starts[bin] += starts[bin - 1];
    }
    members = new int[starts[starts.length - 1]];
    for (int thing = reaches.length - 1; thing >= 0; thing--) {
      int reach = reaches[thing];
      for (int band = Math.max(firstBand, Band.first(reach));
          band <= Math.min(lastBand, Band.last(reach));
          band++) {
        members[--starts[band - firstBand]] = thing;
      }
    }
  }

  void forEach(int band, IntConsumer action) {
    for (int at = starts[band - firstBand]; at < starts[band - firstBand + 1]; at++) {
      action.accept(members[at]);
    }
  }
}
