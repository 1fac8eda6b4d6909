package io.scenelog.geometry.clearance;

import io.scenelog.contracts.inspection.CompareSurfaces;
import io.scenelog.contracts.inspection.MeasureDeviation;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Workbench;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.proximity.Triangle;
import io.scenelog.geometry.proximity.TriangleTree;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Samples each of two surfaces evenly, and measures from the samples to the other. */
public final class Deviations {
  private static final int SAMPLES = 20_000;

  /** How many vertices are tried too, for the greatest distance, which often lies at one. */
  private static final int VERTICES = 200_000;

  /** Steps that spread points evenly over a square, however many are taken. */
  private static final double ACROSS = 0.7548776662466927;

  private static final double UP = 0.5698402909980532;

  private final StandIn from;
  private final StandIn to;
  private final Placement fromToTo;

  private record Sample(Vec3 point, double distance) {}

  private Deviations(StandIn from, StandIn to, Placement fromToTo) {
    this.from = from;
    this.to = to;
    this.fromToTo = fromToTo;
  }

  public static MeasureDeviation.Result compare(CompareSurfaces job, Workbench bench) {
    StandIn from = StandIn.of(job.from().shape(), StandIn.FINE, bench);
    StandIn to = StandIn.of(job.to().shape(), StandIn.FINE, bench);
    Placement pose = job.from().placement().then(job.to().placement().inverse());
    MeasureDeviation.Spread there = new Deviations(from, to, pose).spread(job.to().placement());
    bench.cancellation().check();
    MeasureDeviation.Spread back =
        new Deviations(to, from, pose.inverse()).spread(job.from().placement());
    return new MeasureDeviation.Result(
        there, back, Math.max(there.max(), back.max()), Math.max(from.slack(), to.slack()));
  }

  private MeasureDeviation.Spread spread(Placement toScene) {
    TriangleMesh mesh = from.tree().mesh();
    double[] areas = new double[mesh.triangleCount()];
    Arrays.setAll(areas, triangle -> mesh.areaVector(triangle).length());
    for (int triangle = 1; triangle < areas.length; triangle++) {
      areas[triangle] += areas[triangle - 1];
    }
    List<Sample> samples =
        IntStream.range(0, SAMPLES)
            .parallel()
            .mapToObj(index -> signed(pointAt(index, areas)))
            .toList();
    int stride = mesh.vertexCount() / VERTICES + 1;
    Stream<Sample> corners =
        IntStream.range(0, Math.ceilDiv(mesh.vertexCount(), stride))
            .parallel()
            .mapToObj(index -> fromToTo.point(mesh.vertex(index * stride)))
            .map(point -> new Sample(point, to.tree().nearest(point).distance()));
    Sample worst =
        Stream.concat(corners, samples.stream())
            .max(Comparator.comparingDouble(sample -> Math.abs(sample.distance())))
            .orElseThrow();
    double[] sizes =
        samples.stream().mapToDouble(sample -> Math.abs(sample.distance())).sorted().toArray();
    return new MeasureDeviation.Spread(
        Math.abs(worst.distance()),
        Math.sqrt(Arrays.stream(sizes).map(size -> size * size).sum() / SAMPLES),
        Arrays.stream(sizes).sum() / SAMPLES,
        sizes[SAMPLES * 95 / 100],
        samples.stream().mapToDouble(Sample::distance).sum() / SAMPLES,
        toScene.point(worst.point()));
  }

  /** The n-th sample, given the area up to the end of each triangle. */
  private Vec3 pointAt(int index, double[] areas) {
    int found = Arrays.binarySearch(areas, areas[areas.length - 1] * (index + 0.5) / SAMPLES);
    Triangle triangle = from.tree().triangle(found < 0 ? -found - 1 : found);
    double reach = Math.sqrt((0.5 + index * ACROSS) % 1);
    double share = (0.5 + index * UP) % 1;
    return fromToTo.point(
        triangle
            .a()
            .times(1 - reach)
            .plus(triangle.b().times(reach * (1 - share)))
            .plus(triangle.c().times(reach * share)));
  }

  /** Negative inside the other body, or behind it if it is open. */
  private Sample signed(Vec3 point) {
    TriangleTree.Hit hit = to.tree().nearest(point);
    boolean inside =
        to.closed()
            ? to.tree().contains(point)
            : point.minus(hit.point()).dot(to.tree().triangle(hit.triangle()).normal()) < 0;
    return new Sample(point, inside ? -hit.distance() : hit.distance());
  }
}
