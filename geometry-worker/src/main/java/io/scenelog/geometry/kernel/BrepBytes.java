package io.scenelog.geometry.kernel;

/** Shapes to and from OCCT's own format. Triangulations are never written. */
public final class BrepBytes {
  private BrepBytes() {}

  public static Brep open(Scope scope, byte[] binary) {
    return scope.adopt(read(binary));
  }

  /** Opens a user's file, which may be damaged. */
  public static Brep openFile(Scope scope, byte[] content, boolean binary) {
    return scope.adopt(readFile(content, binary));
  }

  /** The form that blobs hold. */
  public static byte[] binary(Brep shape) {
    return writeBinary(shape.handle());
  }

  /** The form that other programs read. */
  public static byte[] text(Brep shape) {
    return writeText(shape.handle());
  }

  private static native long readFile(byte[] content, boolean binary);

  private static native long read(byte[] binary);

  private static native byte[] writeBinary(long shape);

  private static native byte[] writeText(long shape);
}
