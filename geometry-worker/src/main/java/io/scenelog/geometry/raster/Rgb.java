package io.scenelog.geometry.raster;

import io.scenelog.contracts.manifest.Rgba;
import java.awt.Color;

/** Colours packed as 0xRRGGBB, in sRGB. */
public final class Rgb {
  public static final int PAPER = 0xF7F8FA;
  public static final int ACCENT = 0x2F7BFF;

  /** The steps in which colours are mixed. */
  static final int WHOLE = 256;

  private static final int[] RAMP = {0x2B56C9, 0x29A9D6, 0x4FC27A, 0xF3D43E, 0xF28A2B, 0xD32C2C};

  /** Steps round the colour wheel by which no two of a run of hues come close. */
  private static final float GOLDEN_TURN = 0.381966f;

  private Rgb() {}

  public static int of(Rgba color) {
    return level(color.red()) << 16 | level(color.green()) << 8 | level(color.blue());
  }

  public static Rgba opaque(int rgb) {
    return new Rgba((rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1);
  }

  /** The n-th of a series of colours that are easy to tell apart. */
  public static int distinct(int index) {
    return Color.HSBtoRGB(
            0.58f + index * GOLDEN_TURN,
            index % 3 == 2 ? 0.38f : 0.62f,
            index % 4 == 3 ? 0.72f : 0.93f)
        & 0xFFFFFF;
  }

  /** From blue at 0 through green and yellow to red at 1. */
  public static int ramp(double share) {
    double place = Math.clamp(share, 0, 1) * (RAMP.length - 1);
    int below = Math.min((int) place, RAMP.length - 2);
    return mix(RAMP[below], RAMP[below + 1], place - below);
  }

  public static int mix(int from, int to, double share) {
    int much = (int) (WHOLE * share);
    int redBlue = (from & 0xFF00FF) * (WHOLE - much) + (to & 0xFF00FF) * much;
    int green = (from & 0xFF00) * (WHOLE - much) + (to & 0xFF00) * much;
    return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
  }

  /** With so many parts of {@link #WHOLE} left. */
  static int dimmed(int rgb, int kept) {
    return ((((rgb & 0xFF00FF) * kept) >>> 8) & 0xFF00FF)
        | ((((rgb & 0xFF00) * kept) >>> 8) & 0xFF00);
  }

  private static int level(double channel) {
    return (int) (255 * channel + 0.5);
  }

  static int mean(int a, int b, int c, int d) {
    int redBlue = (a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF);
    int green = (a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00);
    return (redBlue >>> 2 & 0xFF00FF) | (green >>> 2 & 0xFF00);
  }

  /** A colour for lines that shows on this one: darker, unless this is nearly black. */
  static int ink(int rgb) {
    int brightness = Math.max(rgb >> 16 & 255, Math.max(rgb >> 8 & 255, rgb & 255));
    return brightness < 64 ? mix(rgb, 0xFFFFFF, 0.42) : mix(rgb, 0x0B0E14, 0.82);
  }
}
