package io.scenelog.geometry.kernel;

import java.util.List;

/**
 * A shape in OCCT's memory, alive as long as its scope. What is made from it joins that scope.
 * Operations may change it, so it is never kept or shared: its bytes are.
 */
public final class Brep {
  private final Scope scope;
  private final long handle;
  private final boolean assembled;

  Brep(Scope scope, long handle) {
    this(scope, handle, false);
  }

  private Brep(Scope scope, long handle, boolean assembled) {
    this.scope = scope;
    this.handle = handle;
    this.assembled = assembled;
  }

  /**
   * Whether it was only put together from whole faces of others, and so is as valid as they are.
   */
  public boolean isAssembled() {
    return assembled;
  }

  Brep assembled() {
    return new Brep(scope, handle, true);
  }

  static long[] handles(List<Brep> shapes) {
    return shapes.stream().mapToLong(Brep::handle).toArray();
  }

  long handle() {
    return scope.checked(handle);
  }

  Scope scope() {
    return scope;
  }
}
