package io.scenelog.geometry.picture;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.modelling.Lettering;
import io.scenelog.geometry.raster.Rgb;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Draws lines and text in one rectangle of a sheet, in pixels from its corner. */
final class Pen {
  static final int DARK = 0x1D2430;
  static final int MUTED = 0x687182;
  static final int RULE = 0xD5D9E0;
  static final int WHITE = 0xFFFFFF;
  static final double LINE_HEIGHT = 16;

  private static final float FONT_SIZE = 13;

  /** From the middle of a line of text down to where its letters stand. */
  private static final double BASELINE = 4.6;

  private static final double ARROW_LENGTH = 9;
  private static final double ARROW_WIDTH = 3;
  private static final Font FONT = font();
  private static final FontRenderContext METRICS = new FontRenderContext(null, true, false);

  private final Graphics2D graphics;

  Pen(BufferedImage sheet, int left, int top, int width, int height) {
    graphics = sheet.createGraphics();
    graphics.translate(left, top);
    graphics.clipRect(0, 0, width, height);
    graphics.setFont(FONT);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  double width(String text) {
    return FONT.getStringBounds(text, METRICS).getWidth();
  }

  String shortened(String text, double width) {
    if (width(text) <= width) {
      return text;
    }
    // No letter is narrower than a pixel.
    int kept = (int) Math.clamp(width, 0, text.codePointCount(0, text.length()));
    while (kept > 0 && width(ends(text, kept)) > width) {
      kept--;
    }
    return ends(text, kept);
  }

  /** Keeps some letters of both ends, since names that begin alike differ in their last. */
  private static String ends(String text, int letters) {
    return text.substring(0, text.offsetByCodePoints(0, letters - letters / 3))
        + "…"
        + text.substring(text.offsetByCodePoints(text.length(), -(letters / 3)));
  }

  /** Breaks a text between words, and cuts it short after so many lines. */
  List<String> wrapped(String text, double width, int mostLines) {
    var lines = new ArrayList<String>();
    for (String word : text.strip().split("\\s+", -1)) {
      if (!lines.isEmpty()
          && (lines.size() == mostLines || width(lines.getLast() + " " + word) <= width)) {
        lines.add(lines.removeLast() + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines.stream().map(line -> shortened(line, width)).toList();
  }

  /** Writes from x on, centred on y. */
  void text(String text, double x, double y, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.drawString(text, (int) Math.round(x), (int) Math.round(y + BASELINE));
  }

  void line(Vec3 from, Vec3 to, int rgb, double width) {
    outline(new Line2D.Double(from.x(), from.y(), to.x(), to.y()), rgb, width);
  }

  /** A pale ground for a line, which keeps it readable across a dark body. */
  void halo(Vec3 from, Vec3 to) {
    graphics.setComposite(AlphaComposite.SrcOver.derive(0.35f));
    line(from, to, Rgb.PAPER, 3);
    graphics.setComposite(AlphaComposite.SrcOver);
  }

  void arrowhead(Vec3 from, Vec3 tip, int rgb) {
    var back = new Vec3(from.x() - tip.x(), from.y() - tip.y(), 0);
    if (back.length() > 0) {
      Vec3 base = tip.plus(back.unit().times(ARROW_LENGTH));
      Vec3 side = back.unit().cross(Vec3.Z).times(ARROW_WIDTH);
      var head = new Path2D.Double();
      head.moveTo(tip.x(), tip.y());
      head.lineTo(base.x() + side.x(), base.y() + side.y());
      head.lineTo(base.x() - side.x(), base.y() - side.y());
      fill(head, rgb);
    }
  }

  void dot(Vec3 at, int rgb) {
    plate(new Rectangle2D.Double(at.x() - 3, at.y() - 3, 6, 6), rgb, WHITE);
  }

  void plate(Rectangle2D box, int fill, int border) {
    var rounded =
        new RoundRectangle2D.Double(
            Math.floor(box.getX()) + 0.5,
            Math.floor(box.getY()) + 0.5,
            box.getWidth(),
            box.getHeight(),
            7,
            7);
    fill(rounded, fill);
    outline(rounded, border, 1);
  }

  void fill(Shape shape, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.fill(shape);
  }

  private void outline(Shape shape, int rgb, double width) {
    graphics.setColor(new Color(rgb));
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(shape);
  }

  private static Font font() {

    try {
      return Font.createFont(Font.TRUETYPE_FONT, Lettering.FONT.toFile()).deriveFont(FONT_SIZE);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("Cannot read the font " + Lettering.FONT, e);
    }
  }
}
