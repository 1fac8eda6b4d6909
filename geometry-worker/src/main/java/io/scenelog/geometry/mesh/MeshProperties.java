package io.scenelog.geometry.mesh;

import io.scenelog.contracts.inspection.Metrics;
import io.scenelog.contracts.space.Vec3;

/** What is measured on a mesh, in the same form as OCCT gives it for a B-rep. */
public final class MeshProperties {
  private MeshProperties() {}

  /** Of a closed mesh, inside out or not: the volume, its centre, and the inertia about that. */
  public static double[] volume(TriangleMesh mesh) {
    return moments(mesh, 4);
  }

  /** The area, its centre, and the inertia about that. */
  public static double[] area(TriangleMesh mesh) {
    return moments(mesh, 3);
  }

  /** A closed mesh counts as one solid, and each triangle as a face. */
  public static Metrics.TopologyCounts counts(TriangleMesh mesh) {
    var halfEdges = new HalfEdges(mesh);
    return new Metrics.TopologyCounts(
        halfEdges.closed() ? 1 : 0,
        mesh.triangleCount(),
        halfEdges.edgeCount(),
        mesh.vertexCount());
  }

  /**
   * Sums over simplices of so many corners: the triangles, or their tetrahedra to a point amid
   * them.
   */
  private static double[] moments(TriangleMesh mesh, int corners) {
    Vec3 middle = mesh.bounds().center();
    double total = 0;
    double[] first = new double[3];
    double[] second = new double[9];
    for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
      Vec3 a = mesh.corner(triangle, 0).minus(middle);
      Vec3 b = mesh.corner(triangle, 1).minus(middle);
      Vec3 c = mesh.corner(triangle, 2).minus(middle);
      Vec3 sum = a.plus(b).plus(c);
      double size = corners == 4 ? a.dot(b.cross(c)) / 6 : mesh.areaVector(triangle).length();
      total += size;
      addScaled(first, 0, sum, size / corners);
      double weight = size / (corners * (corners + 1));
      addSquare(second, a, weight);
      addSquare(second, b, weight);
      addSquare(second, c, weight);
      addSquare(second, sum, weight);
    }
    Vec3 center = total == 0 ? Vec3.ZERO : Vec3.at(first, 0).times(1 / total);
    addSquare(second, center, -total);
    double trace = second[0] + second[4] + second[8];
    double[] moments = new double[13];
    moments[0] = Math.abs(total);
    addScaled(moments, 1, center.plus(middle), 1);
    for (int entry = 0; entry < 9; entry++) {
      moments[4 + entry] = Math.signum(total) * ((entry % 4 == 0 ? trace : 0) - second[entry]);
    }
    return moments;
  }

  private static void addSquare(double[] matrix, Vec3 v, double weight) {
    addScaled(matrix, 0, v, weight * v.x());
    addScaled(matrix, 3, v, weight * v.y());
    addScaled(matrix, 6, v, weight * v.z());
  }

  private static void addScaled(double[] sums, int at, Vec3 v, double weight) {
    sums[at] += weight * v.x();
    sums[at + 1] += weight * v.y();
    sums[at + 2] += weight * v.z();
  }
}
