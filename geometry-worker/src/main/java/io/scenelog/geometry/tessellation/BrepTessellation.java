package io.scenelog.geometry.tessellation;

import io.scenelog.geometry.kernel.Meshing;
import io.scenelog.geometry.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.BitSet;

/** What OCCT's mesher made of a B-rep. */
final class BrepTessellation implements Tessellation {
  private final TriangleMesh mesh;
  private final int[] faceStarts;
  private final int[] faces;
  private final Shading shading;
  private final Polylines edges;

  BrepTessellation(Meshing.Stitched stitched) {
    int[] triangles = new int[stitched.triangles().length];
    Arrays.setAll(triangles, corner -> stitched.nodeVertices()[stitched.triangles()[corner]]);
    mesh = new TriangleMesh(stitched.positions(), triangles);
    faceStarts = stitched.faceStarts();
    faces = new int[mesh.triangleCount()];
    for (int face = 0; face < faceStarts.length - 1; face++) {
      Arrays.fill(faces, faceStarts[face], faceStarts[face + 1], face);
    }
    shading = new Shading(stitched.nodeVertices(), stitched.normals(), stitched.triangles());
    var seams = new BitSet();
    for (int edge = 0; edge < stitched.seams().length; edge++) {
      seams.set(edge, stitched.seams()[edge] != 0);
    }
    edges = new Polylines(stitched.edgeStarts(), stitched.edgeVertices(), seams);
  }

  @Override
  public TriangleMesh mesh() {
    return mesh;
  }

  @Override
  public int faceCount() {
    return faceStarts.length - 1;
  }

  @Override
  public int firstTriangle(int face) {
    return faceStarts[face];
  }

  @Override
  public int faceOf(int triangle) {
    return faces[triangle];
  }

  @Override
  public Shading shading() {
    return shading;
  }

  @Override
  public Polylines edges() {
    return edges;
  }
}
