package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import java.util.ArrayList;
import java.util.List;

/** A line along which a surface's normal roughly runs, and how far it can be trusted. */
public record NormalLine(Vec3 through, Vec3 direction, double weight) {
  /** The lines of at most so many of the triangles. */
  public static List<NormalLine> of(CleanMesh mesh, int[] triangles, int most) {
    List<NormalLine> lines = new ArrayList<>();
    for (int pick = 0; pick < Math.min(most, triangles.length); pick++) {
      int triangle = triangles[Picks.among(triangles.length, pick, most)];
      if (mesh.area(triangle) > 0) {
        lines.add(of(mesh, triangle));
      }
    }
    return lines;
  }

  /**
   * The line through the circumcentre, which meets the axis exactly when two corners lie on one
   * circle of a turned surface. A triangle with a wide angle says little about the normal.
   */
  private static NormalLine of(CleanMesh mesh, int triangle) {
    Vec3 a = mesh.along(3 * triangle);
    Vec3 b = mesh.along(3 * triangle + 2).times(-1);
    Vec3 normal = mesh.normal(triangle);
    Vec3 toCentre = Axes.toCircumcentre(a, b);
    double longest = Math.max(a.distance(b), Math.max(a.length(), b.length()));
    double compactness = longest / (2 * toCentre.length());
    Vec3 centre = mesh.point(mesh.from(3 * triangle)).plus(toCentre);
    return new NormalLine(centre, normal, compactness * compactness);
  }
}
