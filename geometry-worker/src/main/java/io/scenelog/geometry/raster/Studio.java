package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Vec3;
import java.util.Arrays;

/** Lights that move with the camera, so that the three sides of a box always differ. */
final class Studio {
  private static final Vec3 KEY = new Vec3(-0.35, 0.6, 0.72).unit();
  private static final Vec3 FILL = new Vec3(0.7, -0.1, 0.7).unit();
  private static final Vec3 HIGHLIGHT = KEY.plus(Vec3.Z).unit();

  /** What even black reflects, so that its form shows. */
  private static final double SHEEN = 0.022;

  private static final int LEVELS = 4095;
  private static final double GAMMA = 2.2;
  private static final double[] LINEAR = new double[256];
  private static final int[] ENCODED = new int[LEVELS + 1];

  static {
    Arrays.setAll(LINEAR, level -> SHEEN + (1 - SHEEN) * Math.pow(level / 255.0, GAMMA));
    Arrays.setAll(
        ENCODED, level -> (int) Math.round(255 * Math.pow((double) level / LEVELS, 1 / GAMMA)));
  }

  private Studio() {}

  /** The colour of a surface whose normal, of any length, is given in the eye's coordinates. */
  static int shade(int rgb, Paint paint, double x, double y, double z) {
    double unit = 1 / Math.sqrt(x * x + y * y + z * z + Double.MIN_NORMAL);
    double light =
        0.25 + unit * (0.1 * y + 0.72 * facing(KEY, x, y, z) + 0.15 * facing(FILL, x, y, z));
    double smoothness = 1 - paint.roughness();
    double tightness = 12 + 160 * smoothness * smoothness;
    double aim = unit * facing(HIGHLIGHT, x, y, z);
    // Schlick's stand-in for a power.
    double glint = smoothness * aim / (tightness - tightness * aim + aim);
    double tinted = light * (1 - 0.25 * paint.metallic()) + 1.2 * glint * paint.metallic();
    double white = 0.22 * glint * (1 - paint.metallic());
    return encode(LINEAR[rgb >> 16 & 255] * tinted + white) << 16
        | encode(LINEAR[rgb >> 8 & 255] * tinted + white) << 8
        | encode(LINEAR[rgb & 255] * tinted + white);
  }

  private static double facing(Vec3 light, double x, double y, double z) {
    double cosine = light.x() * x + light.y() * y + light.z() * z;
    return (cosine + Math.abs(cosine)) / 2;
  }

  private static int encode(double linear) {
    return ENCODED[Math.max(0, Math.min(LEVELS, (int) (linear * LEVELS)))];
  }
}
