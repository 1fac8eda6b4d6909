package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Surfaces found in closed form, near enough to the best for {@link Refinement} to take over. */
public final class Starts {
  private final Points points;
  private final List<NormalLine> lines;
  private final Vec3 centroid;

  public Starts(Points points, List<NormalLine> lines) {
    this.points = points;
    this.lines = lines;
    this.centroid = points.centroid();
  }

  /** The least-squares plane, which needs no refining, facing the side of a direction. */
  public static Surface.Plane plane(Points points, Vec3 facing) {
    Vec3 centroid = points.centroid();
    Scatter scatter = new Scatter();
    for (int index = 0; index < points.count(); index++) {
      scatter.add(points.get(index).minus(centroid));
    }
    Vec3 normal = scatter.directions()[0];
    return new Surface.Plane(centroid, normal.dot(facing) < 0 ? normal.times(-1) : normal);
  }

  /** Starts of a type, the likeliest first. */
  public List<Surface> of(SurfaceType type) {
    return switch (type) {
      case PLANE -> List.of(plane(points, meanNormal()));
      case CYLINDER -> List.of(along(type, squareToNormals(Vec3.ZERO)));
      case CONE -> List.of(along(type, squareToNormals(meanNormal())));
      case SPHERE -> List.of(sphere());
      case TORUS -> {
        Vec3[] directions = turningDirections();
        yield List.of(along(type, directions[0]), along(type, directions[1]));
      }
      case FREEFORM -> List.of(new Surface.Freeform());
    };
  }

  /** Those starts, and more that share the axes of surfaces nearby or are of their type. */
  public List<Surface> of(SurfaceType type, List<Surface> hints) {
    List<Surface> found = new ArrayList<>(of(type));
    for (Surface hint : type == SurfaceType.PLANE ? List.<Surface>of() : hints) {
      if (hint.type() == type) {
        found.add(hint);
      }
      if (type != SurfaceType.SPHERE && hint.type() != SurfaceType.SPHERE) {
        Revolution shape = Revolution.of(hint, centroid);
        found.add(
            hint instanceof Surface.Plane
                ? along(type, shape.axis())
                : about(type, shape.origin(), shape.axis()));
      }
    }
    return found;
  }

  /** A cylinder, cone or torus whose axis has a known direction. */
  public Surface along(SurfaceType type, Vec3 axis) {
    Vec3 u = Axes.square(axis);
    Vec3 v = axis.cross(u);
    if (type == SurfaceType.CYLINDER) {
      double[] circle =
          circle(point -> point.minus(centroid).dot(u), point -> point.minus(centroid).dot(v));
      return new Surface.Cylinder(
          centroid.plus(u.times(circle[0])).plus(v.times(circle[1])), axis, circle[2]);
    }
    LeastSquares meeting = new LeastSquares(2);
    for (NormalLine line : lines) {
      Vec3 sideways = axis.cross(line.direction()).times(line.weight());
      meeting.add(sideways.dot(line.through().minus(centroid)), sideways.dot(u), sideways.dot(v));
    }
    double[] at = meeting.solve();
    return about(type, centroid.plus(u.times(at[0])).plus(v.times(at[1])), axis);
  }

  /** A cylinder, cone or torus about a known axis. */
  public Surface about(SurfaceType type, Vec3 onAxis, Vec3 axis) {
    Vec3 origin = onAxis.plus(axis.times(centroid.minus(onAxis).dot(axis)));
    ToDoubleFunction<Vec3> reach = point -> Axes.across(point.minus(origin), axis).length();
    ToDoubleFunction<Vec3> height = point -> point.minus(origin).dot(axis);
    double sum = 0;
    for (int index = 0; index < points.count(); index++) {
      sum += reach.applyAsDouble(points.get(index));
    }
    double mean = sum / points.count();
    if (type == SurfaceType.CYLINDER) {
      return new Surface.Cylinder(origin, axis, mean);
    }
    if (type == SurfaceType.TORUS) {
      double[] circle = circle(point -> reach.applyAsDouble(point) - mean, height);
      return new Surface.Torus(
          origin.plus(axis.times(circle[1])), axis, mean + circle[0], circle[2]);
    }
    double spread = 0;
    double coupling = 0;
    for (int index = 0; index < points.count(); index++) {
      double out = reach.applyAsDouble(points.get(index)) - mean;
      double up = height.applyAsDouble(points.get(index));
      spread += up * up - out * out;
      coupling += 2 * up * out;
    }
    double angle = Math.atan2(coupling, spread) / 2;
    return new Revolution(type, origin, axis, mean, Double.isNaN(angle) ? 0 : angle).surface();
  }

  private Surface sphere() {
    LeastSquares equations = new LeastSquares(4);
    for (int index = 0; index < points.count(); index++) {
      Vec3 p = points.get(index).minus(centroid);
      equations.add(p.dot(p), 2 * p.x(), 2 * p.y(), 2 * p.z(), 1);
    }
    double[] found = equations.solve();
    Vec3 center = Vec3.at(found, 0);
    return new Surface.Sphere(centroid.plus(center), Math.sqrt(found[3] + center.dot(center)));
  }

  /** The centre and radius of the circle through the points, as two coordinates see them. */
  private double[] circle(ToDoubleFunction<Vec3> first, ToDoubleFunction<Vec3> second) {
    LeastSquares equations = new LeastSquares(3);
    for (int index = 0; index < points.count(); index++) {
      double x = first.applyAsDouble(points.get(index));
      double y = second.applyAsDouble(points.get(index));
      equations.add(x * x + y * y, 2 * x, 2 * y, 1);
    }
    double[] found = equations.solve();
    found[2] = Math.sqrt(found[2] + found[0] * found[0] + found[1] * found[1]);
    return found;
  }

  private Vec3 meanNormal() {
    Vec3 sum = Vec3.ZERO;
    double weights = Double.MIN_NORMAL;
    for (NormalLine line : lines) {
      double weight = line.weight() * line.weight();
      sum = sum.plus(line.direction().times(weight));
      weights += weight;
    }
    return sum.times(1 / weights);
  }

  /** The direction along which the normals differ least from a mean. */
  private Vec3 squareToNormals(Vec3 mean) {
    Scatter scatter = new Scatter();
    lines.forEach(line -> scatter.add(line.direction().minus(mean).times(line.weight())));
    return scatter.directions()[0];
  }

  /**
   * The directions of the turns that move the points least along their normals, each with the shift
   * that suits it best (Pottmann and Randrup). A small patch leaves two of them close.
   */
  private Vec3[] turningDirections() {
    LeastSquares[] shifts = {new LeastSquares(3), new LeastSquares(3), new LeastSquares(3)};
    for (NormalLine line : lines) {
      Vec3 normal = line.direction().times(line.weight());
      double[] moment = line.through().minus(centroid).cross(normal).toArray();
      for (int axis = 0; axis < 3; axis++) {
        shifts[axis].add(moment[axis], normal.x(), normal.y(), normal.z());
      }
    }
    Vec3 x = Vec3.at(shifts[0].solve(), 0);
    Vec3 y = Vec3.at(shifts[1].solve(), 0);
    Vec3 z = Vec3.at(shifts[2].solve(), 0);
    Scatter scatter = new Scatter();
    for (NormalLine line : lines) {
      Vec3 normal = line.direction().times(line.weight());
      Vec3 moment = line.through().minus(centroid).cross(normal);
      scatter.add(moment.minus(new Vec3(x.dot(normal), y.dot(normal), z.dot(normal))));
    }
    return scatter.directions();
  }
}
