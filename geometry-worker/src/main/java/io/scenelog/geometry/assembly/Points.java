package io.scenelog.geometry.assembly;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.geometry.mesh.MeshBuilder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The numbered vertices of a file, each with a colour if the file gives one. */
public final class Points {
  private double[] positions = new double[3 * 16];
  private @Nullable Rgba[] colors = new Rgba[16];
  private int count;

  public void add(double x, double y, double z, @Nullable Rgba color) {
    if (count == colors.length) {
      if (count >= 3 * Limits.TRIANGLES) {
        throw MeshBuilder.tooManyTriangles();
      }
      positions = Arrays.copyOf(positions, 6 * count);
      colors = Arrays.copyOf(colors, 2 * count);
    }
    positions[3 * count] = x;
    positions[3 * count + 1] = y;
    positions[3 * count + 2] = z;
    colors[count++] = color;
  }

  public int count() {
    return count;
  }

  double[] positions() {
    return positions;
  }

  /** A triangle has one colour, so its corners' are mixed. */
  @Nullable Rgba colorAmid(int a, int b, int c) {
    Rgba one = colors[a];
    Rgba two = colors[b];
    Rgba three = colors[c];
    if (one == null || two == null || three == null || (one.equals(two) && one.equals(three))) {
      return one;
    }
    double[] mixed = one.toArray();
    double[] second = two.toArray();
    double[] third = three.toArray();
    Arrays.setAll(mixed, channel -> (mixed[channel] + second[channel] + third[channel]) / 3);
    return Colors.clamped(mixed);
  }
}
