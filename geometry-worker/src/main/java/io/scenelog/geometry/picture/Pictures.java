package io.scenelog.geometry.picture;

import io.scenelog.contracts.preview.Sheet;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.raster.Canvas;
import io.scenelog.geometry.raster.Lens;
import io.scenelog.geometry.raster.Panel;
import io.scenelog.geometry.raster.Rasteriser;
import io.scenelog.geometry.raster.Rgb;
import io.scenelog.geometry.raster.Sightings;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Renders a picture as a PNG file. */
public final class Pictures {
  /** Room around what is framed, relative to the panel's shorter side. */
  private static final double MARGIN = 0.075;

  /** In pixels: the room that a dimension's label needs beside its point. */
  private static final double LABEL_MARGIN = 34;

  /** In millimetres. Anything smaller is framed as if it were this large. */
  private static final double LEAST_SIZE = 1e-6;

  private static final Bounds NOTHING = new Bounds(new Vec3(-50, -50, -50), new Vec3(50, 50, 50));

  private Pictures() {}

  public static byte[] png(Picture picture, Cancellation cancellation) {
    Sheet sheet = picture.sheet();
    var image = new BufferedImage(sheet.width(), sheet.height(), BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    Arrays.fill(pixels, Rgb.PAPER);
    var whole = new Pen(image, 0, 0, sheet.width(), sheet.height());
    int aside =
        picture.legend().map(legend -> LegendColumn.width(legend, whole, sheet.width())).orElse(0);
    int width = (sheet.width() - aside) / sheet.columns();
    int height = sheet.height() / sheet.rows();
    List<Vec3> probes = picture.tags().stream().map(Picture.Tag::point).toList();
    for (int at = 0; at < sheet.shots().size(); at++) {
      Sheet.Shot shot = sheet.shots().get(at);
      int left = at % sheet.columns() * width;
      int top = at / sheet.columns() * height;
      Lens lens =
          shot.perspective()
              ? Lens.perspective(shot.camera(), width, height)
              : framing(picture, shot.camera(), width, height);
      Sightings sightings =
          Rasteriser.draw(
              new Panel(picture.figures(), lens, picture.section(), probes),
              new Canvas(pixels, sheet.width(), left, top),
              !picture.cards().isEmpty(),
              cancellation);
      new Overlay(picture, lens, sightings, new Pen(image, left, top, width, height))
          .draw(shot.title());
    }
    for (int column = 1; column < sheet.columns(); column++) {
      whole.line(
          new Vec3(column * width + 0.5, 0, 0),
          new Vec3(column * width + 0.5, sheet.height(), 0),
          Pen.RULE,
          1);
    }
    for (int row = 1; row < sheet.rows(); row++) {
      whole.line(
          new Vec3(0, row * height + 0.5, 0),
          new Vec3(sheet.width() - aside, row * height + 0.5, 0),
          Pen.RULE,
          1);
    }
    picture
        .legend()
        .ifPresent(
            legend ->
                LegendColumn.draw(
                    legend,
                    new Pen(image, sheet.width() - aside, 0, aside, sheet.height()),
                    aside,
                    sheet.height()));
    return Png.encode(pixels, sheet.width(), sheet.height());
  }

  /** A parallel projection from the camera's side, in which figures and drawings fill the panel. */
  private static Lens framing(Picture picture, Camera camera, int width, int height) {
    Placement toEye = Lens.toEye(camera);
    Stream<Bounds> drawn =
        picture.drawings().stream()
            .flatMap(drawing -> drawing.strokes().stream())
            .flatMap(stroke -> stroke.points().stream())
            .map(pin -> toEye.point(pin.point()))
            .map(point -> new Bounds(point, point));
    Bounds all =
        Stream.concat(
                picture.figures().parallelStream().map(figure -> figure.boundsIn(toEye)), drawn)
            .reduce(Bounds::union)
            .orElse(NOTHING);
    int shorter = Math.min(width, height);
    double margin =
        Math.max(
            MARGIN * shorter,
            picture.drawings().isEmpty() ? 0 : Math.min(LABEL_MARGIN, shorter / 6.0));
    double pixelsPerMm =
        Math.min(
            (width - 2 * margin) / Math.max(all.size().x(), LEAST_SIZE),
            (height - 2 * margin) / Math.max(all.size().y(), LEAST_SIZE));
    return new Lens(
        toEye.then(Placement.translation(all.center().times(-1))),
        Lens.SAMPLES * pixelsPerMm,
        0,
        width,
        height);
  }
}
