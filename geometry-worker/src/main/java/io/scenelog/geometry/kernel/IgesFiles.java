package io.scenelog.geometry.kernel;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** OCCT's IGES reader and writer. The reader opens no file but the one that it is given. */
public final class IgesFiles {
  private IgesFiles() {}

  public static void read(Document into, Path file) {
    readInto(into.handle(), file.toString().getBytes(StandardCharsets.UTF_8));
  }

  public static byte[] write(Document document) {
    return writeFrom(document.handle());
  }

  private static native void readInto(long document, byte[] path);

  private static native byte[] writeFrom(long document);
}
