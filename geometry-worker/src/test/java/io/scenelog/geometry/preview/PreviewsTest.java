package io.scenelog.geometry.preview;

import static org.assertj.core.api.Assertions.assertThat;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.FaceColors;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.preview.ColorBy;
import io.scenelog.contracts.preview.Render;
import io.scenelog.contracts.preview.Sheet;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.contracts.view.Camera;
import io.scenelog.contracts.view.Viewpoint;
import io.scenelog.geometry.TestWorker;
import io.scenelog.geometry.raster.Rgb;
import io.scenelog.journal.blob.Blobs;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreviewsTest {
  /** Too small for a title and axes, so that only bodies are drawn. */
  private static final int SIDE = 131;

  private static final int MIDDLE = SIDE / 2;
  private static final Rgba RED = new Rgba(1, 0, 0, 1);
  private static final Rgba BLUE = new Rgba(0, 0, 1, 1);
  private static final String CUBE = "box(10, 10, 10).translate([-5, -5, -5])";
  private static final Sheet.Shot FRONT = Sheet.Shot.from(Viewpoint.FRONT);

  @TempDir static Path folder;
  private static TestWorker worker;

  @BeforeAll
  static void start() {
    worker = new TestWorker(folder);
  }

  @Test
  void theNearerBodyHidesTheOtherAndItsEdges() throws IOException {
    BufferedImage image =
        draw(FRONT, null, body(CUBE, RED), body("box(2, 2, 2).translate([0, 20, 0])", BLUE));
    assertThat(middleOf(image).distinct()).hasSize(1).allMatch(PreviewsTest::reddish);
  }

  @Test
  void aBallHasNoCracksFromAnySide() throws IOException {
    var random = new Random(3);
    Render.Shown ball = body("sphere(10)", RED);
    for (int round = 0; round < 10; round++) {
      Vec3 side =
          new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
      var camera =
          new Camera(
              side.times(10.2 + 9 * random.nextDouble()),
              Vec3.ZERO,
              side.perpendicular(),
              Camera.FOV);
      assertThat(middleOf(draw(new Sheet.Shot("", camera, true), null, ball)))
          .allMatch(PreviewsTest::reddish);
    }
  }

  @Test
  void aFloorThatReachesBehindTheCameraFillsOnlyWhatIsBelowTheHorizon() throws IOException {
    var camera = new Camera(new Vec3(0, 0, 5), new Vec3(0, 50, 5), Vec3.Z, Camera.FOV);
    BufferedImage image =
        draw(
            new Sheet.Shot("", camera, true),
            null,
            body("box(900, 900, 1).translate([-450, -450, 0])", RED));
    assertThat(new Color(image.getRGB(MIDDLE, SIDE - 5))).matches(PreviewsTest::reddish);
    assertThat(new Color(image.getRGB(MIDDLE, 5))).isEqualTo(new Color(Rgb.PAPER));
  }

  @Test
  void whatIsBehindGlassShowsThroughIt() throws IOException {
    Color both =
        new Color(
            draw(FRONT, null, body(CUBE, RED.withAlpha(0.5)), body("sphere(3)", BLUE))
                .getRGB(MIDDLE, MIDDLE));
    assertThat(both.getRed()).isBetween(100, 170);
    assertThat(both.getBlue()).isBetween(100, 170);
  }

  @Test
  void aSectionIsCappedAndLeavesAHoleOpen() throws IOException {
    String tube = "cylinder(10, 20).cut(cylinder(4, 20)).translate([0, 0, -10])";
    BufferedImage image =
        draw(
            Sheet.Shot.from(Viewpoint.TOP),
            new Datum(Datum.Kind.PLANE, Vec3.ZERO, Vec3.Z),
            body(tube, RED));
    List<Color> wall =
        IntStream.range(MIDDLE - 10, MIDDLE + 10)
            .mapToObj(y -> new Color(image.getRGB(MIDDLE + 38, y)))
            .toList();
    assertThat(new Color(image.getRGB(MIDDLE, MIDDLE))).isEqualTo(new Color(Rgb.PAPER));
    assertThat(wall).allMatch(PreviewsTest::reddish);
    assertThat(wall.stream().distinct()).as("hatching").hasSizeGreaterThan(1);
  }

  @Test
  void aFaceHasItsOwnColour() throws IOException {
    Render.Shown cube = body(CUBE, BLUE);
    var patches = new FaceColors(List.of(new FaceColors.Patch(RED, List.of(2))));
    var look =
        new Appearance(
            BLUE, 0.5, 0, worker.bench().blobs().put(Json.bytes(patches), Blobs.Keep.CACHED));
    var painted =
        new Render.Shown(
            cube.key(), cube.id(), cube.group(), cube.geometry(), look, Vec3.ZERO, false);
    assertThat(middleOf(draw(FRONT, null, painted))).allMatch(PreviewsTest::reddish);
    assertThat(middleOf(draw(Sheet.Shot.from(Viewpoint.BACK), null, painted)))
        .noneMatch(PreviewsTest::reddish);
  }

  private static boolean reddish(Color color) {
    return color.getRed() > 1.5 * color.getBlue();
  }

  private static Stream<Color> middleOf(BufferedImage image) {
    return Arrays.stream(image.getRGB(MIDDLE - 30, MIDDLE - 30, 60, 60, null, 0, 60))
        .mapToObj(Color::new);
  }

  private static Render.Shown body(String expression, Rgba color) {
    return new Render.Shown(
        new BodyKey(expression),
        new BodyId("it"),
        GroupPath.ROOT,
        worker.geometry(expression),
        new Appearance(color, 0.5, 0, null),
        Vec3.ZERO,
        false);
  }

  private static BufferedImage draw(
      Sheet.Shot shot, @Nullable Datum section, Render.Shown... bodies) throws IOException {
    Render.Result png =
        worker.run(
            new Render(
                List.of(bodies),
                Sheet.of(SIDE, SIDE, List.of(shot)),
                section,
                ColorBy.APPEARANCE,
                false,
                List.of(),
                List.of(),
                null,
                Map.of()));
    return ImageIO.read(new ByteArrayInputStream(worker.bench().blobs().read(png.blob())));
  }
}
