package io.scenelog.geometry.gltf;

import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.UserJson;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.geometry.mesh.MeshBuilder;
import io.scenelog.geometry.source.Source;
import io.scenelog.journal.blob.Blobs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A glTF file and its buffers. Each index and length in it is checked as it is followed. */
final class GltfFile {
  static final int UNSIGNED_INT = 5125;
  static final int FLOAT = 5126;
  private static final int BYTE = 5120;
  private static final int UNSIGNED_BYTE = 5121;
  private static final int SHORT = 5122;
  private static final int UNSIGNED_SHORT = 5123;

  static final Map<String, Integer> WIDTHS =
      Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

  /** Extensions that are read, or that only change how a surface looks. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "KHR_mesh_quantization|EXT_mesh_gpu_instancing|.*_(materials|texture|lights|techniques)_.*");

  /** Accessors may overlap, so a small file could ask for any amount of reading. */
  private static final long MOST_NUMBERS = 40L * Limits.TRIANGLES;

  private final Source source;
  private final InputFile input;
  private final Blobs blobs;
  private final Glb container;
  private final Gltf json;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private long numbersRead;

  GltfFile(Source source, InputFile input, Blobs blobs) {
    this.source = source;
    this.input = input;
    this.blobs = blobs;
    container = Glb.of(source);
    json = parse(container.json(), source);
    for (String extension : json.extensionsRequired()) {
      if (!HARMLESS.matcher(extension).matches()) {
        throw new Refusal(
            ErrorCode.UNREADABLE_FILE,
            "'%s' needs the extension %s, which Scenelog does not read. Export it again without mesh compression or that extension.",
            source.name(),
            extension);
      }
    }
  }

  Gltf json() {
    return json;
  }

  Source source() {
    return source;
  }

  <T> T at(List<T> list, int index, String kind) {
    if (index < 0 || index >= list.size()) {
      throw source.unreadable("is damaged: it uses %s %d, but has %d", kind, index, list.size());
    }
    return list.get(index);
  }

  /** So many numbers of a node or a material, or the standard ones if it has none. */
  double[] numbers(List<Double> given, double... standard) {
    if (!given.isEmpty() && given.size() != standard.length) {
      throw source.unreadable(
          "is damaged: it has %d numbers where %d should be", given.size(), standard.length);
    }
    return given.isEmpty() ? standard : given.stream().mapToDouble(source::coordinate).toArray();
  }

  /** A share from 0 to 1, which is 1 unless it is given. */
  double factor(@Nullable Double given) {
    return given == null ? 1 : Math.clamp(source.coordinate(given), 0, 1);
  }

  int width(int accessor) {
    return WIDTHS.getOrDefault(at(json.accessors(), accessor, "accessor").type(), 0);
  }

  /** All the numbers of an accessor whose items have this many each. */
  double[] read(int index, int width) {
    Gltf.Accessor accessor = at(json.accessors(), index, "accessor");
    if (width(index) != width) {
      throw source.unreadable(
          "is damaged: accessor %d is of type '%s', where items of %d numbers are needed",
          index, accessor.type(), width);
    }
    double[] values =
        accessor.bufferView() == null
            ? zeros(accessor.count(), width)
            : read(
                new Gltf.Patch(
                    accessor.bufferView(), accessor.byteOffset(), accessor.componentType()),
                accessor.count(),
                width,
                accessor.normalized());
    Gltf.Sparse sparse = accessor.sparse();
    if (sparse != null && sparse.indices() != null && sparse.values() != null) {
      double[] items = read(sparse.indices(), sparse.count(), 1, false);
      double[] replacements =
          read(
              new Gltf.Patch(
                  sparse.values().bufferView(),
                  sparse.values().byteOffset(),
                  accessor.componentType()),
              sparse.count(),
              width,
              accessor.normalized());
      for (int item = 0; item < items.length; item++) {
        System.arraycopy(
            replacements,
            item * width,
            values,
            width * index(items[item], values.length / width, "item"),
            width);
      }
    }
    return values;
  }

  int index(double value, int count, String kind) {
    if (value < 0 || value >= count) {
      throw source.unreadable("is damaged: it uses %s %.0f of %d", kind, value, count);
    }
    return (int) value;
  }

  private double[] read(Gltf.Patch where, long count, int width, boolean normalized) {
    Gltf.BufferView view = at(json.bufferViews(), where.bufferView(), "buffer view");
    ByteBuffer buffer = buffers.computeIfAbsent(view.buffer(), this::buffer);
    int type = where.componentType();
    int size = size(type);
    int stride = Math.max(Objects.requireNonNullElse(view.byteStride(), 0), size * width);
    // In doubles, which no claim can overflow.
    double needed = where.byteOffset() + (count - 1.0) * stride + size * width;
    if (where.byteOffset() < 0
        || view.byteOffset() < 0
        || needed > view.byteLength()
        || view.byteOffset() + needed > buffer.limit()) {
      throw source.unreadable(
          "is cut short or damaged: it claims %d items in buffer view %d, which does not hold them",
          count, where.bufferView());
    }
    double[] values = allocate(count, width);
    int first = (int) (view.byteOffset() + where.byteOffset());
    double full = normalized ? full(type) : 1;
    for (int item = 0; item < count; item++) {
      for (int part = 0; part < width; part++) {
        values[item * width + part] =
            source.coordinate(number(buffer, first + item * stride + part * size, type) / full);
      }
    }
    return values;
  }

  /** Items that are in no buffer go with others that are, so the files' size bounds their count. */
  private double[] zeros(long count, int width) {
    if (count > source.size() + input.companions().stream().mapToLong(StoredFile::size).sum()) {
      throw source.unreadable("is damaged: it claims %d items that are in no buffer", count);
    }
    return allocate(count, width);
  }

  private double[] allocate(long count, int width) {
    if (count < 0) {
      throw source.unreadable("is damaged: it claims %d items", count);
    }
    if (count > 3L * Limits.TRIANGLES || (numbersRead += count * width) > MOST_NUMBERS) {
      throw MeshBuilder.tooManyTriangles();
    }
    return new double[(int) count * width];
  }

  private int size(int type) {
    return switch (type) {
      case BYTE, UNSIGNED_BYTE -> 1;
      case SHORT, UNSIGNED_SHORT -> 2;
      case UNSIGNED_INT, FLOAT -> 4;
      default -> throw source.unreadable("is damaged: %d is no type of number", type);
    };
  }

  private static double full(int type) {
    return switch (type) {
      case BYTE -> Byte.MAX_VALUE;
      case UNSIGNED_BYTE -> 0xFF;
      case SHORT -> Short.MAX_VALUE;
      case UNSIGNED_SHORT -> 0xFFFF;
      default -> 1;
    };
  }

  private static double number(ByteBuffer buffer, int at, int type) {
    return switch (type) {
      case BYTE -> buffer.get(at);
      case UNSIGNED_BYTE -> Byte.toUnsignedInt(buffer.get(at));
      case SHORT -> buffer.getShort(at);
      case UNSIGNED_SHORT -> Short.toUnsignedInt(buffer.getShort(at));
      case UNSIGNED_INT -> (double) Integer.toUnsignedLong(buffer.getInt(at));
      default -> buffer.getFloat(at);
    };
  }

  private ByteBuffer buffer(int index) {
    String uri = at(json.buffers(), index, "buffer").uri();
    ByteBuffer content =
        uri.isEmpty()
            ? container.binary()
            : ByteBuffer.wrap(
                uri.regionMatches(true, 0, "data:", 0, 5) ? embedded(uri) : companion(uri));
    if (content == null) {
      throw source.unreadable("is cut short: buffer %d has no data", index);
    }
    return content.order(ByteOrder.LITTLE_ENDIAN);
  }

  private byte[] embedded(String uri) {
    try {
      return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw source.unreadable("is damaged: a buffer in it is not Base64");
    }
  }

  private byte[] companion(String uri) {
    return input.companions().stream()
        .filter(file -> file.name().equals(uri))
        .findFirst()
        .map(file -> blobs.read(file.blob()))
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.UNREADABLE_FILE,
                    "'%s' keeps its geometry in '%.200s', which is not beside it. Put or upload that file there, or export one .glb file.",
                    source.name(),
                    uri));
  }

  private static Gltf parse(ByteBuffer text, Source source) {
    try {
      Gltf json =
          Gltf.MAPPER
              .readerFor(Gltf.class)
              .without(
                  com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
              .readValue(new ByteBufferBackedInputStream(text));
      if (json == null || json.asset() == null || !json.asset().version().startsWith("2")) {
        throw source.unreadable("is not glTF 2: its JSON has no asset of that version");
      }
      return json;
    } catch (IOException e) {
      throw source.unreadable("is cut short, damaged or not glTF 2: %s", UserJson.fault(e));
    }
  }
}
