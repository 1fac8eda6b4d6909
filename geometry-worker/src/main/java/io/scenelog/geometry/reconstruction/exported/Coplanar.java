package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;

/** Gathers neighbouring triangles that lie in one plane, starting from the largest. */
final class Coplanar {
  /** How often one facet's plane is fitted afresh in vain, to take in a near miss. */
  private static final int MOST_FAILURES = 8;

  private final CleanMesh mesh;
  private final double tolerance;
  private final int[] labels;
  private final Ints members = new Ints();

  private Coplanar(CleanMesh mesh, double tolerance) {
    this.mesh = mesh;
    this.tolerance = tolerance;
    this.labels = new int[mesh.triangleCount()];
    Arrays.fill(labels, -1);
  }

  /** The facet of each triangle. Facets are numbered by the size of their largest triangle. */
  static int[] labels(CleanMesh mesh, double tolerance) {
    long[] bySize = new long[mesh.triangleCount()];
    Arrays.setAll(bySize, t -> (long) -Float.floatToIntBits((float) mesh.area(t)) << 32 | t);
    Arrays.parallelSort(bySize);
    Coplanar coplanar = new Coplanar(mesh, tolerance);
    int count = 0;
    for (long key : bySize) {
      if (coplanar.labels[(int) key] < 0) {
        coplanar.grow((int) key, count++);
      }
    }
    return coplanar.labels;
  }

  private void grow(int seed, int label) {
    Surface.Plane plane = new Surface.Plane(mesh.centroid(seed), mesh.normal(seed));
    double height = 2 * mesh.area(seed) / mesh.longestEdge(seed);
    members.clear();
    members.add(seed);
    labels[seed] = label;
    int failures = 0;
    for (int index = 0; index < members.size(); index++) {
      for (int side = 0; side < 3; side++) {
        int twin = mesh.twin(3 * members.get(index) + side);
        if (twin < 0 || labels[twin / 3] >= 0 || !facesAlike(twin / 3, plane)) {
          continue;
        }
        Vec3 apex = mesh.point(mesh.from(CleanMesh.previous(twin)));
        double distance = Math.abs(plane.distance(apex));
        // The seed's own rounding tilts its plane, which tells more the farther away a vertex is.
        double explained = tolerance * (2 + 2 * apex.distance(plane.origin()) / height);
        boolean fits = distance <= tolerance;
        if (!fits && distance <= explained && failures < MOST_FAILURES) {
          Points points = pointsWith(twin / 3);
          Surface.Plane refitted = Starts.plane(points, plane.normal());
          fits = points.farthest(refitted) <= tolerance;
          plane = fits ? refitted : plane;
          failures += fits ? 0 : 1;
        }
        if (fits) {
          labels[twin / 3] = label;
          members.add(twin / 3);
        }
      }
    }
  }

  private boolean facesAlike(int triangle, Surface.Plane plane) {
    return mesh.normal(triangle).dot(plane.normal()) > 0.9
        || mesh.area(triangle) <= tolerance * mesh.longestEdge(triangle);
  }

  private Points pointsWith(int triangle) {
    int[] triangles = Arrays.copyOf(members.toArray(), members.size() + 1);
    triangles[members.size()] = triangle;
    return Points.of(mesh, mesh.vertices(triangles));
  }
}
