package io.scenelog.geometry.kernel;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Owns native objects, and frees them when it closes. It belongs to one thread. Every native call
 * needs a scope or something that one owns, so this is also where the bridge is loaded.
 */
public final class Scope implements AutoCloseable {
  /** The system property that names the folder with the bridge's library. */
  public static final String HOME_PROPERTY = "scenelog.worker";

  static {
    Path home = Path.of(System.getProperty(HOME_PROPERTY, ""));
    System.load(home.resolve(System.mapLibraryName("scenelog_occt")).toAbsolutePath().toString());
    configure();
  }

  private final Deque<Long> owned = new ArrayDeque<>();
  private boolean closed;

  /** Takes over a shape that a native method has returned. */
  Brep adopt(long handle) {
    own(handle);
    return new Brep(this, handle);
  }

  void own(long handle) {
    owned.push(handle);
  }

  /** Turns a use after closing into an exception, where it would be a crash. */
  long checked(long handle) {
    if (closed) {
      throw new IllegalStateException("A native object was used after its scope closed");
    }
    return handle;
  }

  @Override
  public void close() {
    closed = true;
    while (!owned.isEmpty()) {
      release(owned.pop());
    }
  }

  private static native void configure();

  private static native void release(long handle);
}
