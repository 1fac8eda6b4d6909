package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import java.util.List;
import java.util.Optional;

/**
 * Maps the scene to a panel's samples, of which a pixel has two by two. X runs right and y down.
 * Depth grows towards the eye, in samples too, and is linear across the picture of any plane.
 *
 * @param toEye into coordinates with x right, y up and z towards the eye, about the target
 * @param scale samples to the millimetre at the target
 * @param convergence one over the eye's distance, or zero for a parallel projection
 */
public record Lens(Placement toEye, double scale, double convergence, int width, int height) {
  public static final int SAMPLES = 2;

  /** The nearest that a line is drawn to the eye, relative to the target's distance. */
  static final double NEAREST = 1e-3;

  public static Lens perspective(Camera camera, int width, int height) {
    double across = 2 * camera.distance() * Math.tan(Math.toRadians(camera.fov() / 2));
    return new Lens(
        toEye(camera),
        SAMPLES * Math.min(width, height) / across,
        1 / camera.distance(),
        width,
        height);
  }

  public static Placement toEye(Camera camera) {
    return new Placement(camera.right(), camera.upward(), camera.side(), camera.target()).inverse();
  }

  /** A point of the scene in pixels, with its depth; none if it is behind the eye. */
  public Optional<Vec3> pixel(Vec3 point) {
    Vec3 eye = toEye.point(point);
    return remoteness(eye.z()) < NEAREST
        ? Optional.empty()
        : Optional.of(sample(eye).times(1.0 / SAMPLES));
  }

  /** The part of a line that lies before the eye, in pixels: both ends, or nothing. */
  public List<Vec3> pixels(Vec3 from, Vec3 to) {
    return samples(toEye.point(from), toEye.point(to)).stream()
        .map(end -> end.times(1.0 / SAMPLES))
        .toList();
  }

  /** The same in samples, from the eye's coordinates. */
  List<Vec3> samples(Vec3 from, Vec3 to) {
    double start = remoteness(from.z()) - NEAREST;
    double end = remoteness(to.z()) - NEAREST;
    if (start < 0 && end < 0) {
      return List.of();
    }
    Vec3 crossing = from.plus(to.minus(from).times(start / (start - end)));
    return List.of(sample(start < 0 ? crossing : from), sample(end < 0 ? crossing : to));
  }

  /** The depths of a plane across the picture, if the eye is on the side of its direction. */
  Optional<Slope> depthsOf(Datum plane) {
    Datum seen = plane.moved(toEye);
    Vec3 normal = seen.direction();
    double offset = normal.dot(seen.point());
    double facing = normal.z() - offset * convergence;
    if (facing < Datum.PARALLEL) {
      return Optional.empty();
    }
    double atCorner = scale * offset + normal.x() * centerX() - normal.y() * centerY();
    return Optional.of(new Slope(-normal.x() / facing, normal.y() / facing, atCorner / facing));
  }

  Vec3 sample(Vec3 eye) {
    double size = scale / remoteness(eye.z());
    return new Vec3(centerX() + size * eye.x(), centerY() - size * eye.y(), size * eye.z());
  }

  /** Distance from the eye relative to the target's: the homogeneous coordinate. */
  double remoteness(double eyeZ) {
    return 1 - eyeZ * convergence;
  }

  /** The difference in depth that is as long as a sample is wide, at some depth. */
  double unitDepth(double depth) {
    return 1 + depth * convergence / scale;
  }

  double centerX() {
    return SAMPLES * width / 2.0;
  }

  double centerY() {
    return SAMPLES * height / 2.0;
  }
}
