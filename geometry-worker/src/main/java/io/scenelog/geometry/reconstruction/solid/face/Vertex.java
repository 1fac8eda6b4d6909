package io.scenelog.geometry.reconstruction.solid.face;

import io.scenelog.contracts.space.Vec3;

/** A point that edges end at. Each is a vertex of its own, even where two coincide. */
public final class Vertex {
  private final Vec3 point;

  public Vertex(Vec3 point) {
    this.point = point;
  }

  public Vec3 point() {
    return point;
  }
}
