package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.geometry.reconstruction.solid.chart.Chart;
import java.util.List;

/** Closed loops on a chart: the outer one, and then the holes. */
public final class Face {
  final Chart chart;
  final boolean reversed;
  final List<Loop> loops;

  Face(Chart chart, boolean reversed, List<Loop> loops) {
    this.chart = chart;
    this.reversed = reversed;
    this.loops = loops;
  }
}
