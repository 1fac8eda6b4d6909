package io.scenelog.geometry.assembly;

import io.scenelog.contracts.manifest.Rgba;
import java.util.Arrays;

/** Colours as mesh files hold them. */
public final class Colors {
  public static final int FULL_BYTE = 255;

  private Colors() {}

  /** From red, green, blue and alpha that may be a little out of range, or no numbers at all. */
  public static Rgba clamped(double... channels) {
    return Rgba.of(
        Arrays.stream(channels).map(channel -> channel > 0 ? Math.min(channel, 1) : 0).toArray());
  }

  /**
   * Many programs write an alpha of zero where they mean none, and nobody saves an invisible part.
   */
  public static Rgba visible(Rgba color) {
    return color.alpha() == 0 ? color.withAlpha(1) : color;
  }

  public static byte[] bytes(Rgba color) {
    double[] channels = color.toArray();
    byte[] bytes = new byte[channels.length];
    for (int channel = 0; channel < bytes.length; channel++) {
      bytes[channel] = (byte) Math.round(FULL_BYTE * channels[channel]);
    }
    return bytes;
  }

  static Rgba rounded(Rgba color, int steps) {
    return Rgba.of(
        Arrays.stream(color.toArray())
            .map(channel -> Math.rint(channel * steps) / steps)
            .toArray());
  }
}
