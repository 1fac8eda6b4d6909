package io.scenelog.geometry.measure;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.inspection.Measure;
import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.inspection.Metrics.TopologyCounts;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.shape.Gauge;
import io.scenelog.geometry.shape.Moments;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Adds up what the gauge says of each shape, in its place. */
public final class Measuring {
  private static final double CUBIC_MM_PER_CUBIC_CM = 1000;

  private record Reading(Optional<Moments> volume, Moments area, TopologyCounts counts) {}

  private Measuring() {}

  public static Metrics measure(Measure job, Workbench bench) {
    Refusal.check(
        !job.geometries().isEmpty(), "There are no bodies to measure. Add or import one first.");
    Map<Shape, Reading> readings =
        job.geometries().stream().map(Geometry::shape).distinct().toList().parallelStream()
            .collect(
                Collectors.toMap(shape -> shape, shape -> read(bench.load(shape), bench.gauge())));
    Moments volume = Moments.NONE;
    Moments area = Moments.NONE;
    var counts = new TopologyCounts(0, 0, 0, 0);
    int open = 0;
    for (Geometry geometry : job.geometries()) {
      Reading reading = Objects.requireNonNull(readings.get(geometry.shape()));
      volume = volume.plus(reading.volume().orElse(Moments.NONE).moved(geometry.placement()));
      area = area.plus(reading.area().moved(geometry.placement()));
      counts = sum(counts, reading.counts());
      open += reading.volume().isEmpty() ? 1 : 0;
    }
    boolean closed = open < job.geometries().size();
    Moments spread = closed ? volume : area;
    Double density = job.density();
    return new Metrics(
        closed ? volume.amount() : null,
        closed && density != null ? volume.amount() * density / CUBIC_MM_PER_CUBIC_CM : null,
        area.amount(),
        spread.center(),
        job.geometries().stream().map(Geometry::bounds).reduce(Bounds::union).orElseThrow(),
        InertiaAxes.of(spread),
        counts,
        open);
  }

  private static Reading read(ShapeData data, Gauge gauge) {
    return new Reading(gauge.volume(data), gauge.area(data), gauge.counts(data));
  }

  private static TopologyCounts sum(TopologyCounts a, TopologyCounts b) {
    return new TopologyCounts(
        a.solid() + b.solid(), a.face() + b.face(), a.edge() + b.edge(), a.vertex() + b.vertex());
  }
}
