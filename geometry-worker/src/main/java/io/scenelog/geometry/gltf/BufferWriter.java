package io.scenelog.geometry.gltf;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The one buffer of a file that is being written, with a view and an accessor for each array. */
final class BufferWriter {
  private static final int VERTEX_DATA = 34962;
  private static final int INDEX_DATA = 34963;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final List<Gltf.Accessor> accessors = new ArrayList<>();
  private final List<Gltf.BufferView> views = new ArrayList<>();

  int vertexData(float[] vectors) {
    return floats(vectors, "VEC3", VERTEX_DATA);
  }

  int animationData(DoubleStream values, String type) {
    double[] wide = values.toArray();
    float[] narrow = new float[wide.length];
    for (int at = 0; at < wide.length; at++) {
      narrow[at] = (float) wide[at];
    }
    return floats(narrow, type, null);
  }

  int indices(int[] corners) {
    byte[] out = new byte[Integer.BYTES * corners.length];
    words(out).asIntBuffer().put(corners);
    accessors.add(
        new Gltf.Accessor(
            view(out, INDEX_DATA),
            0,
            GltfFile.UNSIGNED_INT,
            false,
            corners.length,
            "SCALAR",
            List.of(),
            List.of(),
            null));
    return accessors.size() - 1;
  }

  byte[] bytes() {
    return bytes.toByteArray();
  }

  List<Gltf.Accessor> accessors() {
    return accessors;
  }

  List<Gltf.BufferView> views() {
    return views;
  }

  private int floats(float[] values, String type, @Nullable Integer target) {
    int width = Objects.requireNonNull(GltfFile.WIDTHS.get(type));
    byte[] out = new byte[Float.BYTES * values.length];
    words(out).asFloatBuffer().put(values);
    var min = new ArrayList<Double>();
    var max = new ArrayList<Double>();
    for (int part = 0; part < width; part++) {
      float least = Float.POSITIVE_INFINITY;
      float most = Float.NEGATIVE_INFINITY;
      for (int at = part; at < values.length; at += width) {
        least = Math.min(least, values[at]);
        most = Math.max(most, values[at]);
      }
      min.add((double) least);
      max.add((double) most);
    }
    accessors.add(
        new Gltf.Accessor(
            view(out, target),
            0,
            GltfFile.FLOAT,
            false,
            values.length / width,
            type,
            min,
            max,
            null));
    return accessors.size() - 1;
  }

  private int view(byte[] content, @Nullable Integer target) {
    views.add(new Gltf.BufferView(0, bytes.size(), content.length, null, target));
    bytes.writeBytes(content);
    return views.size() - 1;
  }

  private static ByteBuffer words(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
