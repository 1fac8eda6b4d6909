package io.scenelog.geometry.picture;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.raster.Lens;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** What every panel has in its corners: its title, the axes, and a bar of known length. */
final class Furniture {
  /** In pixels. A panel that is smaller either way has room for nothing but its figures. */
  private static final int SMALLEST_PANEL = 140;

  private static final double MARGIN = 12;
  private static final double AXIS_LENGTH = 24;
  private static final double LONGEST_BAR = 110;

  private record Axis(String name, Vec3 direction, int rgb) {}

  private static final List<Axis> AXES =
      List.of(
          new Axis("X", Vec3.X, 0xD93A3A),
          new Axis("Y", Vec3.Y, 0x2A9447),
          new Axis("Z", Vec3.Z, 0x2F6BE0));

  private Furniture() {}

  static void draw(String title, Lens lens, Pen pen, Plates plates) {
    if (Math.min(lens.width(), lens.height()) < SMALLEST_PANEL) {
      return;
    }
    pen.text(title, MARGIN, MARGIN + 4, Pen.MUTED);
    plates.reserve(
        new Rectangle2D.Double(0, 0, MARGIN + pen.width(title), MARGIN + Pen.LINE_HEIGHT));
    triad(lens, pen);
    if (lens.convergence() == 0) {
      bar(lens, pen);
    }
  }

  private static void triad(Lens lens, Pen pen) {
    Vec3 least =
        AXES.stream()
            .map(axis -> lens.toEye().direction(axis.direction()))
            .reduce(Vec3.ZERO, Vec3::min)
            .times(AXIS_LENGTH + MARGIN);
    var origin = new Vec3(MARGIN - least.x(), lens.height() - MARGIN + least.y(), 0);
    for (Axis axis : AXES) {
      Vec3 eye = lens.toEye().direction(axis.direction());
      var flat = new Vec3(eye.x(), -eye.y(), 0);
      if (flat.length() > 0.1) {
        Vec3 tip = origin.plus(flat.times(AXIS_LENGTH));
        Vec3 letter = tip.plus(flat.unit().times(8));
        pen.line(origin, tip, axis.rgb(), 1.8);
        pen.text(axis.name(), letter.x() - pen.width(axis.name()) / 2, letter.y(), axis.rgb());
      }
    }
  }

  private static void bar(Lens lens, Pen pen) {
    double pixelsPerMm = lens.scale() / Lens.SAMPLES;
    double most = Math.min(LONGEST_BAR, lens.width() / 4.0) / pixelsPerMm;
    double power = Math.pow(10, Math.floor(Math.log10(most)));
    double length = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
    var right = new Vec3(lens.width() - MARGIN - 0.5, lens.height() - MARGIN - 0.5, 0);
    Vec3 left = right.minus(Vec3.X.times(length * pixelsPerMm));
    pen.line(left, right, Pen.MUTED, 1);
    for (Vec3 end : List.of(left, right)) {
      pen.line(end, end.minus(Vec3.Y.times(4)), Pen.MUTED, 1);
    }
    String text = new BigDecimal(length, new MathContext(1)).toPlainString() + " mm";
    pen.text(text, right.x() - pen.width(text), right.y() - 13, Pen.MUTED);
  }
}
