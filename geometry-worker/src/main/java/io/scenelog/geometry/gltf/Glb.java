package io.scenelog.geometry.gltf;

import io.scenelog.geometry.source.Source;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The binary container: a header, a chunk of JSON, and a chunk that is the first buffer. */
record Glb(ByteBuffer json, @Nullable ByteBuffer binary) {
  private static final String MAGIC = "glTF";
  private static final int VERSION = 2;
  private static final int HEADER_BYTES = 12;
  private static final int CHUNK_HEADER_BYTES = 8;
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int BINARY_CHUNK = 0x004E4942;

  /** A file that is not in the container is all JSON. */
  static Glb of(Source source) {
    if (!source.head(MAGIC.length()).equals(MAGIC)) {
      return new Glb(source.text(), null);
    }
    ByteBuffer in = source.bytes();
    if (source.size() < HEADER_BYTES + CHUNK_HEADER_BYTES
        || Integer.toUnsignedLong(in.getInt(8)) > source.size()) {
      throw source.unreadable("is cut short: it claims more than its %d bytes", source.size());
    }
    if (in.getInt(4) != VERSION) {
      throw source.unreadable("is glTF %d, and only glTF 2 is read", in.getInt(4));
    }
    in.position(HEADER_BYTES);
    ByteBuffer json = chunk(in, source);
    boolean more =
        in.remaining() >= CHUNK_HEADER_BYTES && in.getInt(in.position() + 4) == BINARY_CHUNK;
    return new Glb(json, more ? chunk(in, source) : null);
  }

  /** The binary data is a whole number of words long. */
  static byte[] bytes(byte[] json, byte[] binary) {
    int padded = Math.ceilDiv(json.length, Integer.BYTES) * Integer.BYTES;
    int size = HEADER_BYTES + 2 * CHUNK_HEADER_BYTES + padded + binary.length;
    return ByteBuffer.allocate(size)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(MAGIC.getBytes(StandardCharsets.US_ASCII))
        .putInt(VERSION)
        .putInt(size)
        .putInt(padded)
        .putInt(JSON_CHUNK)
        .put(json)
        .put(" ".repeat(padded - json.length).getBytes(StandardCharsets.US_ASCII))
        .putInt(binary.length)
        .putInt(BINARY_CHUNK)
        .put(binary)
        .array();
  }

  private static ByteBuffer chunk(ByteBuffer in, Source source) {
    long length = Integer.toUnsignedLong(in.getInt());
    int start = in.position() + Integer.BYTES;
    if (length > in.limit() - start) {
      throw source.unreadable(
          "is cut short: a chunk claims %d bytes, but holds %d", length, in.limit() - start);
    }
    in.position(start + (int) length);
    return in.slice(start, (int) length);
  }
}
