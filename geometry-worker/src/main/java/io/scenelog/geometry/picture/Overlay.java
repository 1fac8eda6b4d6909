package io.scenelog.geometry.picture;

import io.scenelog.contracts.annotation.Drawing;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.raster.Lens;
import io.scenelog.geometry.raster.Rgb;
import io.scenelog.geometry.raster.Sightings;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes over one panel: lines first, and then the labels, which nothing may cross. */
final class Overlay {
  private static final int DIMENSION = 0x0B57C2;
  private static final int STALE = 0x8A909B;
  private static final double PADDING = 5;
  private static final double CARD_WIDTH = 230;
  private static final int CARD_LINES = 6;

  /** In pixels, from what a callout points at to its card. */
  private static final double CARD_DISTANCE = 90;

  /** In pixels. A dimension that is seen end on and shorter than this is left out. */
  private static final double END_ON = 0.01;

  /** In pixels, from a figure to its name, which would hide a small one. */
  private static final Vec3 BESIDE = new Vec3(16, -24, 0);

  private static final int MOST_LEADERS = 12;

  /** The share of a panel that names may cover. The smallest figures then go without. */
  private static final double ROOM_FOR_NAMES = 0.08;

  private record Colors(int text, int fill, int border) {}

  private static final Colors PLAIN = new Colors(Pen.DARK, Pen.WHITE, Pen.MUTED);
  private static final Colors INFO = new Colors(0x0C3A82, 0xE8F1FF, Rgb.ACCENT);
  private static final Colors WARNING = new Colors(0x613800, 0xFFF3D6, 0xDB8200);

  private final Picture picture;
  private final Lens lens;
  private final Sightings sightings;
  private final Pen pen;
  private final Plates plates;
  private final List<Runnable> labels = new ArrayList<>();

  Overlay(Picture picture, Lens lens, Sightings sightings, Pen pen) {
    this.picture = picture;
    this.lens = lens;
    this.sightings = sightings;
    this.pen = pen;
    plates = new Plates(lens.width(), lens.height());
  }

  void draw(String title) {
    Furniture.draw(title, lens, pen, plates);
    picture.drawings().forEach(this::drawing);
    picture.cards().forEach(this::card);
    for (Picture.Tag tag : picture.tags()) {
      if (sightings.shows(tag.point())) {
        lens.pixel(tag.point())
            .ifPresent(at -> label(List.of(tag.text()), PLAIN, at, List.of(at), false));
      }
    }
    labels.forEach(Runnable::run);
  }

  private void drawing(Drawing drawing) {
    int color = drawing.stale() ? STALE : DIMENSION;
    drawing
        .strokes()
        .forEach(
            stroke -> segments(stroke).forEach(ends -> pen.halo(ends.getFirst(), ends.getLast())));
    drawing.strokes().forEach(stroke -> stroke(stroke, color));
    for (Drawing.Label label : drawing.labels()) {
      List<String> lines = pen.wrapped(label.text(), CARD_WIDTH, CARD_LINES);
      lens.pixel(label.at().point())
          .filter(this::inside)
          .ifPresent(
              at ->
                  label(
                      lines,
                      new Colors(color, Pen.WHITE, color),
                      hidesDimension(lines, drawing) ? at.plus(BESIDE.times(2)) : at,
                      List.of(at),
                      true));
    }
  }

  /** Whether a label on the dimension's line would leave too little of it to see. */
  private boolean hidesDimension(List<String> lines, Drawing drawing) {
    List<Vec3> ends =
        drawing.strokes().stream()
            .filter(stroke -> stroke.style() == Drawing.Style.DIMENSION)
            .flatMap(stroke -> segments(stroke).stream())
            .flatMap(List::stream)
            .toList();
    return ends.stream()
        .map(end -> new Bounds(end, end))
        .reduce(Bounds::union)
        .map(Bounds::size)
        .filter(
            size ->
                size.x() < widthOf(lines) + 2 * Pen.LINE_HEIGHT && size.y() < 3 * Pen.LINE_HEIGHT)
        .isPresent();
  }

  private double widthOf(List<String> lines) {
    return lines.stream().mapToDouble(pen::width).max().orElse(0) + 2 * PADDING;
  }

  private void stroke(Drawing.Stroke stroke, int color) {
    List<List<Vec3>> segments = segments(stroke);
    boolean thin = stroke.style() == Drawing.Style.EXTENSION;
    segments.forEach(ends -> pen.line(ends.getFirst(), ends.getLast(), color, thin ? 0.8 : 1.3));
    if (!thin && !segments.isEmpty()) {
      pen.arrowhead(segments.getLast().getFirst(), segments.getLast().getLast(), color);
      if (stroke.style() == Drawing.Style.DIMENSION) {
        pen.arrowhead(segments.getFirst().getLast(), segments.getFirst().getFirst(), color);
      }
    }
  }

  private List<List<Vec3>> segments(Drawing.Stroke stroke) {
    List<Drawing.Pin> pins = stroke.points();
    return IntStream.range(1, pins.size())
        .mapToObj(at -> lens.pixels(pins.get(at - 1).point(), pins.get(at).point()))
        .filter(
            ends ->
                !ends.isEmpty() && flat(ends.getFirst().minus(ends.getLast())).length() > END_ON)
        .toList();
  }

  private void card(Picture.Card card) {
    boolean plain = card.tone() == Picture.Tone.PLAIN;
    List<Vec3> targets =
        card.figures().stream()
            .flatMap(
                figure ->
                    sightings
                        .spotOn(figure)
                        .or(
                            () ->
                                plain && picture.figures().get(figure).opaque()
                                    ? Optional.empty()
                                    : middle(figure))
                        .stream())
            .limit(MOST_LEADERS)
            .toList();
    if (plain && (targets.isEmpty() || plates.covered() > ROOM_FOR_NAMES)) {
      return;
    }
    List<String> lines =
        pen.wrapped(card.text(), Math.min(CARD_WIDTH, 0.8 * lens.width()), CARD_LINES);
    var center = new Vec3(lens.width() / 2.0, lens.height() / 2.0, 0);
    Vec3 first = targets.isEmpty() ? new Vec3(center.x(), 0, 0) : flat(targets.getFirst());
    Vec3 outward =
        first.minus(center).plus(new Vec3(0.1, -0.1, 0).times(lens.height())).plus(Vec3.Z).unit();
    Colors colors =
        switch (card.tone()) {
          case PLAIN -> PLAIN;
          case INFO -> INFO;
          case WARNING -> WARNING;
        };
    label(
        lines,
        colors,
        plain ? first.plus(BESIDE) : first.plus(outward.times(CARD_DISTANCE)),
        targets,
        !plain);
  }

  private Optional<Vec3> middle(int figure) {
    return lens.pixel(picture.figures().get(figure).boundsIn(Placement.IDENTITY).center())
        .filter(this::inside);
  }

  /** Places a label near a pixel, with a leader to each target that it does not cover. */
  private void label(
      List<String> lines, Colors colors, Vec3 wanted, List<Vec3> targets, boolean needed) {
    double wide = widthOf(lines);
    double tall = lines.size() * Pen.LINE_HEIGHT + (lines.size() > 1 ? 2 * PADDING : 2);
    Optional<Rectangle2D> free = plates.near(wanted, wide, tall);
    if (free.isEmpty() && !needed) {
      return;
    }
    Rectangle2D box = free.orElseGet(() -> plates.at(wanted, wide, tall));
    for (Vec3 target : targets) {
      if (!box.contains(target.x(), target.y())) {
        var edge =
            new Vec3(
                Math.clamp(target.x(), box.getMinX(), box.getMaxX()),
                Math.clamp(target.y(), box.getMinY(), box.getMaxY()),
                0);
        pen.halo(edge, target);
        pen.line(edge, target, colors.border(), 1.2);
        pen.dot(target, colors.border());
      }
    }
    labels.add(
        () -> {
          pen.plate(box, colors.fill(), colors.border());
          for (int line = 0; line < lines.size(); line++) {
            double y = box.getCenterY() + (line - (lines.size() - 1) / 2.0) * Pen.LINE_HEIGHT;
            pen.text(lines.get(line), box.getX() + PADDING, y, colors.text());
          }
        });
  }

  private boolean inside(Vec3 pixel) {
    return pixel.x() >= 0
        && pixel.y() >= 0
        && pixel.x() <= lens.width()
        && pixel.y() <= lens.height();
  }

  private static Vec3 flat(Vec3 pixel) {
    return new Vec3(pixel.x(), pixel.y(), 0);
  }
}
