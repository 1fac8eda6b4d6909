package io.scenelog.geometry.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what the bridge's {@code Packet} wrote, in the same order. */
final class Packet {
  private final ByteBuffer buffer;

  Packet(byte[] bytes) {
    buffer = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  int nextInt() {
    return buffer.getInt();
  }

  boolean nextFlag() {
    return nextInt() != 0;
  }

  long nextHandle() {
    return buffer.getLong();
  }

  double[] nextDoubles(int count) {
    double[] values = new double[count];
    Arrays.setAll(values, _ -> buffer.getDouble());
    return values;
  }

  int[] nextIntArray() {
    int[] values = new int[nextInt()];
    buffer.asIntBuffer().get(values);
    buffer.position(buffer.position() + Integer.BYTES * values.length);
    return values;
  }

  float[] nextFloatArray() {
    float[] values = new float[nextInt()];
    buffer.asFloatBuffer().get(values);
    buffer.position(buffer.position() + Float.BYTES * values.length);
    return values;
  }

  double[] nextDoubleArray() {
    double[] values = new double[nextInt()];
    buffer.asDoubleBuffer().get(values);
    buffer.position(buffer.position() + Double.BYTES * values.length);
    return values;
  }

  byte[] nextBytes() {
    byte[] bytes = new byte[nextInt()];
    buffer.get(bytes);
    return bytes;
  }

  String nextText() {
    return new String(nextBytes(), UTF_8);
  }

  /** A count, and then that many items. */
  <T> List<T> nextList(Supplier<T> item) {
    var items = new ArrayList<T>();
    for (int left = nextInt(); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }
}
