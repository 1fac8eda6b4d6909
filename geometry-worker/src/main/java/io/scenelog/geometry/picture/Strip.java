package io.scenelog.geometry.picture;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/**
 * Some rows of a PNG, each less the row above, and deflated. What is left of a rendering is mostly
 * runs of one pixel, so only those are looked for, which is several times quicker than zlib.
 */
final class Strip {
  private static final int MINUS_ROW_ABOVE = 2;
  private static final int PIXEL_BYTES = 3;
  private static final int ADLER_MODULUS = 65_521;

  private final int[] pixels;
  private final int width;
  private final DeflateBlock block;

  /** The bytes from the next one to the end of the picture. */
  private long ahead;

  /** Adler-32's two sums over the whole picture, as far as this strip's bytes add to them. */
  private long sum;

  private long weightedSum;

  Strip(int[] pixels, int width, int height, int from, int upTo) {
    this.pixels = pixels;
    this.width = width;
    ahead = (1L + (long) PIXEL_BYTES * width) * ((long) height - from);
    if (from == 0) {
      sum = 1;
      weightedSum = ahead;
    }
    block = new DeflateBlock(PIXEL_BYTES);
    for (int row = from; row < upTo; row++) {
      addByte(MINUS_ROW_ABOVE);
      addRow(row * width);
      sum %= ADLER_MODULUS;
      weightedSum %= ADLER_MODULUS;
    }
    block.end(upTo == height);
  }

  /** Of all the strips of a picture. */
  static int checksum(List<Strip> strips) {
    long high = strips.stream().mapToLong(strip -> strip.weightedSum).sum() % ADLER_MODULUS;
    long low = strips.stream().mapToLong(strip -> strip.sum).sum() % ADLER_MODULUS;
    return (int) (high << 16 | low);
  }

  void writeTo(ByteArrayOutputStream stream) {
    block.writeTo(stream);
  }

  private void addRow(int start) {
    int end = start + width;
    for (int at = start; at < end; ) {
      int change = change(at);
      int runEnd = at + 1;
      while (runEnd < end && change(runEnd) == change) {
        runEnd = change == 0 && start > 0 ? endOfSame(runEnd, end) : runEnd + 1;
      }
      addRun(change, runEnd - at);
      at = runEnd;
    }
  }

  /** Each channel less that of the pixel above. */
  private int change(int at) {
    int own = pixels[at];
    int above = at < width ? 0 : pixels[at - width];
    return (((own | 0x100FF00) - (above & 0xFF00FF)) & 0xFF00FF)
        | (((own & 0xFF00) - (above & 0xFF00)) & 0xFF00);
  }

  /** The first pixel after this one that may differ from the one above. */
  private int endOfSame(int at, int end) {
    int same = Arrays.mismatch(pixels, at + 1, end, pixels, at + 1 - width, end - width);
    return same < 0 ? end : at + 1 + same;
  }

  private void addRun(int change, int count) {
    int red = change >> 16;
    int green = change >> 8 & 255;
    int blue = change & 255;
    addByte(red);
    addByte(green);
    addByte(blue);
    long repeats = count - 1L;
    if (repeats > 0) {
      block.repeat(count - 1);
      long each = (long) red + green + blue;
      sum += repeats * each;
      // A byte counts once for each byte from it to the end, which falls evenly along the run.
      weightedSum +=
          each * (repeats * ahead - PIXEL_BYTES * repeats * (repeats - 1) / 2)
              - repeats * (green + 2L * blue);
      ahead -= PIXEL_BYTES * repeats;
    }
  }

  private void addByte(int value) {
    block.literal(value);
    sum += value;
    weightedSum += value * ahead--;
  }
}
