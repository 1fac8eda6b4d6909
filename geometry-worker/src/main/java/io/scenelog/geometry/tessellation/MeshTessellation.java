package io.scenelog.geometry.tessellation;

import io.scenelog.geometry.mesh.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** A mesh body as it is. Its normals and creases are worked out only when they are asked for. */
final class MeshTessellation implements Tessellation {
  private final TriangleMesh mesh;
  private @Nullable Creases creases;

  MeshTessellation(TriangleMesh mesh) {
    this.mesh = mesh;
  }

  @Override
  public TriangleMesh mesh() {
    return mesh;
  }

  @Override
  public int faceCount() {
    return mesh.triangleCount();
  }

  @Override
  public int firstTriangle(int face) {
    return face;
  }

  @Override
  public int faceOf(int triangle) {
    return triangle;
  }

  @Override
  public Shading shading() {
    return creases().shading();
  }

  @Override
  public Polylines edges() {
    return creases().edges();
  }

  private synchronized Creases creases() {
    if (creases == null) {
      creases = Creases.of(mesh);
    }
    return creases;
  }
}
