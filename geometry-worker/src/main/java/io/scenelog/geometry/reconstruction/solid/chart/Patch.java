package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Form;
import io.scenelog.geometry.reconstruction.solid.curve.Curve;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;
import java.util.Arrays;
import java.util.List;

/**
 * A bicubic B-spline of heights over a plane, on square cells from the frame's origin. Since u and
 * v are the plane's own coordinates, the place under a point is found without a search.
 */
public final class Patch implements Support, Chart {
  /** How many poles each way shape one cell. */
  private static final int ORDER = 4;

  /** How hard the poles are kept in line, beside the samples' weights. */
  private static final double STIFFNESS = 1e-3;

  /** The step of a slope's difference quotient, in cells. */
  private static final double SLOPE_STEP = 1e-3;

  /** A point to pass close to, in the frame's coordinates. */
  record Sample(Vec3 local, double weight) {}

  private final Frame frame;
  private final double cell;
  private final int rows;
  private final int columns;
  private final double[] heights;

  /** Fits the samples on so many cells along u and along v, at least two each. */
  Patch(Frame frame, double cell, int uCells, int vCells, List<Sample> samples) {
    this.frame = frame;
    this.cell = cell;
    this.rows = uCells + ORDER - 1;
    this.columns = vCells + ORDER - 1;
    var equations = new BandEquations(rows * columns, (ORDER - 1) * (columns + 1));
    int[] poles = new int[ORDER * ORDER];
    double[] factors = new double[poles.length];
    for (Sample sample : samples) {
      blend(sample.local.x(), sample.local.y(), poles, factors);
      equations.add(poles, factors, sample.local.z(), sample.weight);
    }
    stiffen(equations);
    this.heights = equations.solve();
  }

  @Override
  public Vec3 at(Vec3 place) {
    return frame.at(place.x(), place.y(), height(place.x(), place.y()));
  }

  @Override
  public Vec3 place(Vec3 point, Vec3 near) {
    Vec3 local = frame.local(point);
    Vec3 foot = local.minus(localNormal(local).times(distance(point)));
    return new Vec3(foot.x(), foot.y(), 0);
  }

  @Override
  public double distance(Vec3 point) {
    Vec3 local = frame.local(point);
    return (local.z() - height(local.x(), local.y())) * localNormal(local).z();
  }

  @Override
  public Vec3 normal(Vec3 point) {
    Vec3 normal = localNormal(frame.local(point));
    return frame.at(normal.x(), normal.y(), normal.z()).minus(frame.origin());
  }

  @Override
  public Form form() {
    Vec3[] poles = new Vec3[heights.length];
    Arrays.setAll(
        poles,
        pole ->
            frame.at(
                (Math.floorDiv(pole, columns) - 1) * cell,
                (pole % columns - 1) * cell,
                heights[pole]));
    for (int row = 0; row < rows; row++) {
      clamp(poles, row * columns, 1);
      clamp(poles, (row + 1) * columns - 1, -1);
    }
    for (int column = 0; column < columns; column++) {
      clamp(poles, column, columns);
      clamp(poles, (rows - 1) * columns + column, -columns);
    }
    return Form.patch(knots(rows), knots(columns), List.of(poles));
  }

  private double[] knots(int poles) {
    int cells = poles - ORDER + 1;
    return Curve.steps(0, cells * cell, cells);
  }

  /** Changes the two poles at one end of a line from evenly spaced knots to clamped ones. */
  private static void clamp(Vec3[] poles, int end, int inward) {
    Vec3 second = poles[end + inward];
    Vec3 third = poles[end + 2 * inward];
    poles[end] = poles[end].plus(second.times(4)).plus(third).times(1. / 6);
    poles[end + inward] = second.times(2).plus(third).times(1. / 3);
  }

  private Vec3 localNormal(Vec3 local) {
    double step = SLOPE_STEP * cell;
    double here = height(local.x(), local.y());
    return new Vec3(
            here - height(local.x() + step, local.y()),
            here - height(local.x(), local.y() + step),
            step)
        .unit();
  }

  private double height(double u, double v) {
    int[] poles = new int[ORDER * ORDER];
    double[] factors = new double[poles.length];
    blend(u, v, poles, factors);
    double sum = 0;
    for (int index = 0; index < poles.length; index++) {
      sum += factors[index] * heights[poles[index]];
    }
    return sum;
  }

  /** Fills in the poles that shape a place, and the share of each. */
  private void blend(double u, double v, int[] poles, double[] factors) {
    int row = Math.clamp((long) (u / cell), 0, rows - ORDER);
    int column = Math.clamp((long) (v / cell), 0, columns - ORDER);
    double[] alongU = basis(u / cell - row);
    double[] alongV = basis(v / cell - column);
    for (int index = 0; index < poles.length; index++) {
      poles[index] = (row + index / ORDER) * columns + column + index % ORDER;
      factors[index] = alongU[index / ORDER] * alongV[index % ORDER];
    }
  }

  private static double[] basis(double t) {
    double s = 1 - t;
    return new double[] {
      s * s * s / 6, (t * t * (3 * t - 6) + 4) / 6, (s * s * (3 * s - 6) + 4) / 6, t * t * t / 6
    };
  }

  /** A thin plate's bending, which carries the surface on where there are no samples. */
  private void stiffen(BandEquations equations) {
    double[] bend = {1, -2, 1};
    double[] twist = {1, -1, -1, 1};
    for (int pole = 0; pole < rows * columns; pole++) {
      int rowsLeft = rows - 1 - pole / columns;
      int columnsLeft = columns - 1 - pole % columns;
      if (columnsLeft >= 2) {
        equations.add(new int[] {pole, pole + 1, pole + 2}, bend, 0, STIFFNESS);
      }
      if (rowsLeft >= 2) {
        equations.add(new int[] {pole, pole + columns, pole + 2 * columns}, bend, 0, STIFFNESS);
      }
      if (rowsLeft >= 1 && columnsLeft >= 1) {
        equations.add(
            new int[] {pole, pole + 1, pole + columns, pole + columns + 1},
            twist,
            0,
            2 * STIFFNESS);
      }
    }
  }
}
