package io.scenelog.geometry.kernel;

import java.util.List;

/**
 * A shape in OCCT's memory, alive as long as its scope. What is made from it joins that scope.
 * Operations may change it, so it is never kept or shared: its bytes are.
 */
public final class Brep {
  private final Scope scope;
  private final long handle;
  private final boolean sound;

  Brep(Scope scope, long handle) {
    this(scope, handle, false);
  }

  private Brep(Scope scope, long handle, boolean sound) {
    this.scope = scope;
    this.handle = handle;
    this.sound = sound;
  }

  /** Whether it was made in a way that leaves it as valid as the shapes that it came from. */
  public boolean isSound() {
    return sound;
  }

  /** Takes over the shape that an operation on this one has made, and its flag for being sound. */
  Brep successor(byte[] answer) {
    var packet = new Packet(answer);
    long made = packet.nextHandle();
    scope.own(made);
    return new Brep(scope, made, packet.nextFlag());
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
