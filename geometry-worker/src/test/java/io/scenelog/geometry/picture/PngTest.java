package io.scenelog.geometry.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngTest {
  /** The signature, the header's chunk, and the length and type of the pixels' chunk. */
  private static final int BEFORE_PIXELS = 8 + 25 + 8;

  @Test
  void anyPictureComesBackAsItWasWithASoundChecksum() throws IOException {
    var random = new Random(7);
    for (int round = 0; round < 60; round++) {
      int width = 1 + random.nextInt(round % 3 == 0 ? 4 : 400);
      int height = 1 + random.nextInt(130);
      int[] pixels = new int[width * height];
      for (int at = 0; at < pixels.length; ) {
        int color = random.nextBoolean() ? 0xFFFFFF : random.nextInt(1 << 24);
        int end = Math.min(pixels.length, at + 1 + random.nextInt(1 << random.nextInt(12)));
        Arrays.fill(pixels, at, end, color);
        at = end;
      }

      byte[] png = Png.encode(pixels, width, height);

      BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
      int[] read = image.getRGB(0, 0, width, height, null, 0, width);
      assertThat(Arrays.stream(read).map(argb -> argb & 0xFFFFFF).toArray()).isEqualTo(pixels);
      try (var rows =
          new InflaterInputStream(new ByteArrayInputStream(png, BEFORE_PIXELS, png.length))) {
        assertThat(rows.readAllBytes().length).isEqualTo(height * (1 + 3 * width));
      }
    }
  }
}
