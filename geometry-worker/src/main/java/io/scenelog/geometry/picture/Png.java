package io.scenelog.geometry.picture;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** Encodes a PNG on all cores: strips of rows are deflated apart, and joined into one stream. */
final class Png {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final byte[] ZLIB_HEADER = {0x78, 0x01};
  private static final byte[] RGB_8_BITS = {8, 2, 0, 0, 0};
  private static final int STRIP_ROWS = 48;

  private Png() {}

  static byte[] encode(int[] pixels, int width, int height) {
    List<Strip> strips =
        IntStream.range(0, Math.ceilDiv(height, STRIP_ROWS))
            .parallel()
            .mapToObj(
                strip ->
                    new Strip(
                        pixels,
                        width,
                        height,
                        strip * STRIP_ROWS,
                        Math.min(height, (strip + 1) * STRIP_ROWS)))
            .toList();
    var stream = new ByteArrayOutputStream();
    stream.writeBytes(ZLIB_HEADER);
    strips.forEach(strip -> strip.writeTo(stream));
    stream.writeBytes(bigEndian(Strip.checksum(strips)));

    var file = new ByteArrayOutputStream();
    file.writeBytes(SIGNATURE);
    chunk(
        file, "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put(RGB_8_BITS).array());
    chunk(file, "IDAT", stream.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.toByteArray();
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
