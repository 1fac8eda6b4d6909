package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;
import io.scenelog.geometry.reconstruction.surface.Axes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Fits one {@link Patch} to triangles, on the coarsest grid that comes close enough. */
final class PatchFit {
  private static final int FEWEST_CELLS = 2;
  private static final int MOST_CELLS = 24;

  /** How far the patch reaches past the triangles, as a share of their length. */
  private static final double MARGIN = 0.05;

  /** A point on a long side of a triangle is only roughly on the surface; a vertex counts 1. */
  private static final double SIDE_WEIGHT = 0.01;

  private final CleanMesh mesh;
  private final int[] triangles;
  private final List<Vec3> points;
  private final Frame frame;
  private final Vec3 extent;

  /** The triangles must all face the direction, more or less. */
  PatchFit(CleanMesh mesh, int[] triangles, Vec3 direction) {
    this.mesh = mesh;
    this.triangles = triangles;
    this.points = Arrays.stream(mesh.vertices(triangles)).mapToObj(mesh::point).toList();
    Vec3 longest =
        Spread.of(points.stream().map(point -> Axes.across(point, direction)).toList()).widest();
    var plane =
        new Frame(
            points.getFirst(),
            direction,
            Axes.unitOr(Axes.across(longest, direction), Axes.square(direction)));
    Vec3 low = points.stream().map(plane::local).reduce(Vec3.ZERO, Vec3::min);
    Vec3 high = points.stream().map(plane::local).reduce(Vec3.ZERO, Vec3::max);
    double margin = MARGIN * low.distance(high);
    this.frame = new Frame(plane.at(low.x() - margin, low.y() - margin, 0), direction, plane.x());
    this.extent = high.minus(low).plus(new Vec3(2 * margin, 2 * margin, 0));
  }

  /** A noisy mesh gets no fine grid, whose ripples OCCT would integrate badly. */
  Optional<Patch> within(double deviation, boolean fine) {
    double length = Math.max(extent.x(), extent.y());
    for (int cells = FEWEST_CELLS + 1; cells <= (fine ? MOST_CELLS : MOST_CELLS / 2); cells *= 2) {
      double cell = length / cells;
      var patch =
          new Patch(frame, cell, cells(extent.x(), cell), cells(extent.y(), cell), samples(cell));
      if (points.stream().allMatch(point -> Math.abs(patch.distance(point)) <= deviation)) {
        return Optional.of(patch);
      }
    }
    return Optional.empty();
  }

  private static int cells(double length, double cell) {
    return Math.max(FEWEST_CELLS, (int) Math.ceil(length / cell));
  }

  /** The vertices, and points along sides so long that the patch could sag between their ends. */
  private List<Patch.Sample> samples(double cell) {
    List<Patch.Sample> samples = new ArrayList<>();
    points.forEach(point -> samples.add(new Patch.Sample(frame.local(point), 1)));
    for (int triangle : triangles) {
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        Vec3 side = mesh.along(half);
        int steps = (int) (side.length() / cell) + 1;
        for (int step = 1; step < steps; step++) {
          Vec3 point = mesh.point(mesh.from(half)).plus(side.times((double) step / steps));
          samples.add(new Patch.Sample(frame.local(point), SIDE_WEIGHT));
        }
      }
    }
    return samples;
  }
}
