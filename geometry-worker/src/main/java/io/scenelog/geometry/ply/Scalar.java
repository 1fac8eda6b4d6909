package io.scenelog.geometry.ply;

import io.scenelog.geometry.source.Words;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;

/** PLY's types of number. Each has an old name and a new one. */
enum Scalar {
  INT8("char", Byte.MAX_VALUE),
  UINT8("uchar", 0xFF),
  INT16("short", Short.MAX_VALUE),
  UINT16("ushort", 0xFFFF),
  INT32("int", 0xFF),
  UINT32("uint", 0xFF),
  FLOAT32("float", 1),
  FLOAT64("double", 1);

  private final String oldName;
  private final double fullColor;

  Scalar(String oldName, double fullColor) {
    this.oldName = oldName;
    this.fullColor = fullColor;
  }

  static Scalar of(Words words) {
    return Arrays.stream(values())
        .filter(type -> words.is(type.oldName) || words.is(type.name().toLowerCase(Locale.ROOT)))
        .findFirst()
        .orElseThrow(() -> words.fault("a type of number"));
  }

  /** The value of a colour's channel at its brightest. */
  double fullColor() {
    return fullColor;
  }

  double read(ByteBuffer in) {
    return switch (this) {
      case INT8 -> in.get();
      case UINT8 -> Byte.toUnsignedInt(in.get());
      case INT16 -> in.getShort();
      case UINT16 -> Short.toUnsignedInt(in.getShort());
      case INT32 -> in.getInt();
      case UINT32 -> (double) Integer.toUnsignedLong(in.getInt());
      case FLOAT32 -> in.getFloat();
      case FLOAT64 -> in.getDouble();
    };
  }
}
