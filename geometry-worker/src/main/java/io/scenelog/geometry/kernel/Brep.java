package io.scenelog.geometry.kernel;

import java.util.List;

/**
 * A shape in OCCT's memory, alive as long as its scope. What is made from it joins that scope.
 * Operations may change it, so it is never kept or shared: its bytes are.
 */
public final class Brep {
  private final Scope scope;
  private final long handle;

  Brep(Scope scope, long handle) {
    this.scope = scope;
    this.handle = handle;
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
