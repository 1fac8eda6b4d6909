package io.scenelog.geometry.reconstruction.surface;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Finds circles along the border of some triangles. A turned face has them about its own axis. */
public final class Rims {
  /** The sines of the least and the most that a rim turns at one vertex. */
  private static final double LEAST_TURN = 0.005;

  private static final double MOST_TURN = 0.7;
  private static final int MOST_RIMS = 3;

  /** Edges from this many triangles are enough to find a rim among. */
  private static final int MOST_TRIANGLES = 64;

  private Rims() {}

  /** The cylinder that stands on each of a few different circles. */
  public static List<Surface> of(CleanMesh mesh, int[] triangles) {
    int[] sorted = triangles.clone();
    Arrays.sort(sorted);
    IntPredicate inside =
        half -> mesh.twin(half) >= 0 && Arrays.binarySearch(sorted, mesh.across(half)) >= 0;
    List<Surface.Cylinder> rims = new ArrayList<>();
    for (int index = 0;
        index < 3 * Math.min(sorted.length, MOST_TRIANGLES) && rims.size() < MOST_RIMS;
        index++) {
      int half = 3 * sorted[index / 3] + index % 3;
      if (inside.test(half)) {
        continue;
      }
      int next = CleanMesh.next(half);
      while (inside.test(next)) {
        next = CleanMesh.next(mesh.twin(next));
      }
      circle(mesh.point(mesh.from(next)), mesh.along(half).times(-1), mesh.along(next))
          .filter(
              rim ->
                  rims.stream()
                      .allMatch(other -> other.axis().cross(rim.axis()).length() > LEAST_TURN))
          .ifPresent(rims::add);
    }
    return List.copyOf(rims);
  }

  private static Optional<Surface.Cylinder> circle(Vec3 corner, Vec3 back, Vec3 on) {
    double turn = back.unit().cross(on.unit()).length();
    if (!(back.dot(on) < 0 && turn > LEAST_TURN && turn < MOST_TURN)) {
      return Optional.empty();
    }
    Vec3 toCentre = Axes.toCircumcentre(back, on);
    return Optional.of(
        new Surface.Cylinder(corner.plus(toCentre), back.cross(on).unit(), toCentre.length()));
  }
}
