package io.scenelog.geometry.picture;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Encodes a PNG on all cores: strips of rows are deflated apart, and joined into one stream. */
final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final byte[] ZLIB_HEADER = {0x78, 0x01};
  private static final byte[] RGB_8_BITS = {8, 2, 0, 0, 0};
  private static final byte MINUS_ROW_ABOVE = 2;
  private static final int STRIP_ROWS = 96;

  private Png() {}

  static byte[] encode(int[] pixels, int width, int height) {
    int rowBytes = 1 + 3 * width;
    byte[] rows = new byte[rowBytes * height];
    List<byte[]> strips =
        IntStream.range(0, Math.ceilDiv(height, STRIP_ROWS))
            .parallel()
            .mapToObj(
                strip -> {
                  int from = strip * STRIP_ROWS;
                  int to = Math.min(height, from + STRIP_ROWS);
                  IntStream.range(from, to).forEach(row -> filter(pixels, width, row, rows));
                  return deflate(rows, from * rowBytes, (to - from) * rowBytes, to == height);
                })
            .toList();
    var checksum = new Adler32();
    checksum.update(rows);
    var stream = new ByteArrayOutputStream();
    stream.writeBytes(ZLIB_HEADER);
    strips.forEach(stream::writeBytes);
    stream.writeBytes(bigEndian((int) checksum.getValue()));

    var file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE);
    chunk(
        file, "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put(RGB_8_BITS).array());
    chunk(file, "IDAT", stream.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.toByteArray();
  }

  private static void filter(int[] pixels, int width, int row, byte[] rows) {
    int at = row * (1 + 3 * width);
    rows[at++] = MINUS_ROW_ABOVE;
    for (int pixel = row * width; pixel < (row + 1) * width; pixel++, at += 3) {
      int own = pixels[pixel];
      int above = row == 0 ? 0 : pixels[pixel - width];
      if (own != above) {
        rows[at] = (byte) ((own >> 16) - (above >> 16));
        rows[at + 1] = (byte) ((own >> 8) - (above >> 8));
        rows[at + 2] = (byte) (own - above);
      }
    }
  }

  private static byte[] deflate(byte[] rows, int offset, int length, boolean last) {
    try (var deflater = new Deflater(Deflater.BEST_SPEED, true)) {
      deflater.setInput(rows, offset, length);
      if (last) {
        deflater.finish();
      }
      var deflated = new ByteArrayOutputStream();
      byte[] buffer = new byte[1 << 16];
      int written;
      do {
        written = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
        deflated.write(buffer, 0, written);
      } while (last ? !deflater.finished() : written == buffer.length);
      return deflated.toByteArray();
    }
  }

  private static void chunk(ByteArrayOutputStream file, String type, byte[] content) {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    var checksum = new CRC32();
    checksum.update(name);
    checksum.update(content);
    file.writeBytes(bigEndian(content.length));
    file.writeBytes(name);
    file.writeBytes(content);
    file.writeBytes(bigEndian((int) checksum.getValue()));
  }

  private static byte[] bigEndian(int value) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
  }
}
