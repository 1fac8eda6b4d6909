package io.scenelog.geometry.tessellation;

import io.scenelog.geometry.mesh.TriangleMesh;

/**
 * A shape as triangles, in its own coordinates. Faces and edges are numbered from 0 in the order of
 * OCCT's {@code TopExp::MapShapes}. The faces of a mesh body are its triangles.
 */
public sealed interface Tessellation permits BrepTessellation, MeshTessellation {
  /** Welded, and watertight for a valid solid. A face's triangles are consecutive. */
  TriangleMesh mesh();

  int faceCount();

  /** A face's triangles end where the next face's start, so this also takes {@link #faceCount}. */
  int firstTriangle(int face);

  int faceOf(int triangle);

  Shading shading();

  Polylines edges();
}
