package io.scenelog.journal.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A key in the index: a table's name, then parts. Keys that end in a number sort by it. */
public final class Key implements Comparable<Key> {
  private final byte[] bytes;

  private Key(byte[] bytes) {
    this.bytes = bytes;
  }

  /** A part is a {@code Long} that is not negative, or anything else by its {@code toString}. */
  public static Key of(String table, Object... parts) {
    Key key = new Key(new byte[0]).and(table);
    for (Object part : parts) {
      key = key.and(part);
    }
    return key;
  }

  public Key and(Object part) {
    if (part instanceof Long number) {
      return new Key(
          ByteBuffer.allocate(bytes.length + Long.BYTES).put(bytes).putLong(number).array());
    }
    // The length comes first, so no text can pass for the start of another key.
    byte[] text = part.toString().getBytes(UTF_8);
    return new Key(
        ByteBuffer.allocate(bytes.length + Integer.BYTES + text.length)
            .put(bytes)
            .putInt(text.length)
            .put(text)
            .array());
  }

  @Override
  public int compareTo(Key other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && Arrays.equals(bytes, key.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  byte[] bytes() {
    return bytes;
  }

  boolean begins(byte[] other) {
    return other.length >= bytes.length
        && Arrays.equals(bytes, 0, bytes.length, other, 0, bytes.length);
  }
}
