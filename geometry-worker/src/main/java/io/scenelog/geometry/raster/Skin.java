package io.scenelog.geometry.raster;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.tessellation.Shading;

/** What colours the samples that one triangle or cap has won. */
interface Skin {
  /** How much of the accent a selected figure takes on. */
  double SELECTED = 0.7;

  int colorAt(double x, double y);

  /** The skin of the triangle that the spans hold. */
  static Skin of(Projection seen, int triangle, Spans spans) {
    Paint paint = seen.figure.paint();
    Shading shading = seen.figure.shape().shading();
    Vec3 a = normal(seen, shading, 3 * triangle, spans);
    Vec3 b = normal(seen, shading, 3 * triangle + 1, spans);
    Vec3 c = normal(seen, shading, 3 * triangle + 2, spans);
    int own =
        paint.pattern() instanceof Paint.ByTriangle(var colors)
            ? colors.applyAsInt(triangle)
            : Rgb.of(paint.color());
    int color = seen.figure.selected() ? Rgb.mix(own, Rgb.ACCENT, SELECTED) : own;
    if (a.equals(b) && b.equals(c) && !(paint.pattern() instanceof Paint.ByVertex)) {
      return new Flat(Studio.shade(color, paint, a.x(), a.y(), a.z()));
    }
    var curved =
        new Curved(
            color,
            paint,
            spans.spread(a.x(), b.x(), c.x()),
            spans.spread(a.y(), b.y(), c.y()),
            spans.spread(a.z(), b.z(), c.z()));
    if (paint.pattern() instanceof Paint.ByVertex(var shares)) {
      Slope share =
          spans.spread(
              shares.applyAsDouble(seen.corners[3 * triangle]),
              shares.applyAsDouble(seen.corners[3 * triangle + 1]),
              shares.applyAsDouble(seen.corners[3 * triangle + 2]));
      Slope whole = spans.spread(1, 1, 1);
      return (x, y) -> curved.shade(Rgb.ramp(share.at(x, y) / whole.at(x, y)), x, y);
    }
    return curved;
  }

  /** In the eye's coordinates, and on the side that is seen. */
  private static Vec3 normal(Projection seen, Shading shading, int corner, Spans spans) {
    int at = 3 * shading.triangles()[corner];
    float[] normals = shading.normals();
    return seen.toEye
        .direction(new Vec3(normals[at], normals[at + 1], normals[at + 2]))
        .times(spans.facing() ? 1 : -1);
  }

  record Flat(int color) implements Skin {
    @Override
    public int colorAt(double x, double y) {
      return color;
    }
  }

  record Curved(int color, Paint paint, Slope right, Slope up, Slope near) implements Skin {
    @Override
    public int colorAt(double x, double y) {
      return shade(color, x, y);
    }

    int shade(int rgb, double x, double y) {
      return Studio.shade(rgb, paint, right.at(x, y), up.at(x, y), near.at(x, y));
    }
  }

  /** A cut face. Neighbouring figures are hatched opposite ways, as on a drawing. */
  record Hatched(int color, int slant) implements Skin {
    private static final double PITCH = 9 * Lens.SAMPLES;

    static Hatched of(Projection seen) {
      int color = Rgb.mix(Rgb.of(seen.figure.paint().color()), 0xFFFFFF, 0.3);
      return new Hatched(
          seen.figure.selected() ? Rgb.mix(color, Rgb.ACCENT, SELECTED) : color,
          seen.index % 2 * 2 - 1);
    }

    @Override
    public int colorAt(double x, double y) {
      double across = (x + slant * y) / PITCH;
      double offLine = Math.abs(across - Math.rint(across)) * PITCH;
      return offLine < 3 ? Rgb.mix(color, 0, 0.45 * (1 - offLine / 3)) : color;
    }
  }
}
