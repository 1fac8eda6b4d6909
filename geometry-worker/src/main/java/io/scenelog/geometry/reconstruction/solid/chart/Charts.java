package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.solid.curve.Frame;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Gives a surface the parameters that suit one face on it. */
public final class Charts {
  /** How many directions, spread over a half sphere, are tried as a sphere's axis. */
  private static final int SPREAD_AXES = 48;

  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  /** The cosine of the angle by which a pole must clear the outline to need no better place. */
  private static final double CLEAR_OF_POLE = Math.cos(0.05);

  private Charts() {}

  /**
   * Sets the parameters' origin near the face, and a sphere's poles away from its outline.
   *
   * @param outline points along the face's edges
   * @param axes those of the whole circles among its edges
   */
  public static Chart of(Support support, List<Vec3> outline, List<Vec3> axes, double slack) {
    return switch (support) {
      case Patch patch -> patch;
      case Support.Analytic analytic -> of(analytic.surface(), outline, axes, slack);
    };
  }

  private static Chart of(Surface surface, List<Vec3> outline, List<Vec3> axes, double slack) {
    return switch (surface) {
      case Surface.Plane plane ->
          new Chart.Flat(Frame.around(plane.project(outline.getFirst()), plane.normal()));
      case Surface.Cylinder(Vec3 origin, Vec3 axis, double radius) -> {
        double height = greatestHeight(origin, axis, outline);
        yield new Revolved(
            Frame.around(origin.plus(axis.times(height)), axis), new Profile.Straight(radius, 0));
      }
      case Surface.Cone(Vec3 apex, Vec3 axis, double lean) -> {
        double height = Math.max(slack, greatestHeight(apex, axis, outline));
        yield new Revolved(
            Frame.around(apex.plus(axis.times(height)), axis),
            new Profile.Straight(height * Math.tan(lean), lean));
      }
      case Surface.Sphere(Vec3 center, double radius) ->
          new Revolved(
              Frame.around(center, sphereAxis(center, outline, axes)),
              new Profile.Round(0, radius));
      case Surface.Torus(Vec3 center, Vec3 axis, double major, double minor) ->
          new Revolved(
              Frame.around(center, axis),
              new Profile.Round(Math.abs(major - minor) < slack ? minor : major, minor));
      case Surface.Freeform _ ->
          throw new IllegalArgumentException("A freeform region needs a patch");
    };
  }

  private static double greatestHeight(Vec3 origin, Vec3 axis, List<Vec3> outline) {
    return outline.stream().mapToDouble(point -> point.minus(origin).dot(axis)).max().orElse(0);
  }

  private static Vec3 sphereAxis(Vec3 center, List<Vec3> outline, List<Vec3> axes) {
    List<Vec3> directions = outline.stream().map(point -> point.minus(center).unit()).toList();
    ToDoubleFunction<Vec3> closeness =
        axis -> directions.stream().mapToDouble(to -> Math.abs(to.dot(axis))).max().orElse(0);
    return axes.stream()
        .filter(axis -> closeness.applyAsDouble(axis) < CLEAR_OF_POLE)
        .findFirst()
        .or(
            () ->
                IntStream.range(0, SPREAD_AXES)
                    .mapToObj(Charts::spread)
                    .min(Comparator.comparingDouble(closeness)))
        .orElseThrow();
  }

  private static Vec3 spread(int index) {
    double z = 1 - (double) index / SPREAD_AXES;
    double reach = Math.sqrt(1 - z * z);
    return new Vec3(
        reach * Math.cos(index * GOLDEN_ANGLE), reach * Math.sin(index * GOLDEN_ANGLE), z);
  }
}
