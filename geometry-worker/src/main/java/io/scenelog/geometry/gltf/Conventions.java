package io.scenelog.geometry.gltf;

import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.assembly.Colors;
import java.util.List;

/** The way between glTF's axes, units and colours and the scene's. */
final class Conventions {
  private static final double MILLIMETRES = 1000;

  /** Digits past these are the noise of converting a colour there and back. */
  private static final double COLOR_STEPS = 1e6;

  /** From glTF's coordinates to the scene's. */
  static final Placement INWARD =
      new Placement(
          new Vec3(MILLIMETRES, 0, 0),
          new Vec3(0, 0, MILLIMETRES),
          new Vec3(0, -MILLIMETRES, 0),
          Vec3.ZERO);

  private Conventions() {}

  static Vec3 directionOut(Vec3 v) {
    return new Vec3(v.x(), v.z(), -v.y());
  }

  static Vec3 pointOut(Vec3 point) {
    return directionOut(point).times(1 / MILLIMETRES);
  }

  /** What a matrix of the file does to a mesh that is already in the scene's coordinates. */
  static Placement placementIn(Placement p) {
    return new Placement(
        directionIn(p.x()),
        directionIn(p.z()).times(-1),
        directionIn(p.y()),
        INWARD.point(p.origin()));
  }

  static Placement placementOut(Placement p) {
    return new Placement(
        directionOut(p.x()),
        directionOut(p.z()),
        directionOut(p.y()).times(-1),
        pointOut(p.origin()));
  }

  static Rgba colorIn(double[] linear) {
    return Colors.clamped(toSrgb(linear[0]), toSrgb(linear[1]), toSrgb(linear[2]), linear[3]);
  }

  static List<Double> colorOut(Rgba color) {
    return List.of(
        toLinear(color.red()), toLinear(color.green()), toLinear(color.blue()), color.alpha());
  }

  private static Vec3 directionIn(Vec3 v) {
    return new Vec3(v.x(), -v.z(), v.y());
  }

  private static double toSrgb(double linear) {
    double srgb = linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    return Math.rint(srgb * COLOR_STEPS) / COLOR_STEPS;
  }

  private static double toLinear(double srgb) {
    return srgb <= 0.04045 ? srgb / 12.92 : Math.pow((srgb + 0.055) / 1.055, 2.4);
  }
}
