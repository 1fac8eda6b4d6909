package io.scenelog.geometry.reconstruction.snap;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Regions;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Anchor;
import io.scenelog.geometry.reconstruction.surface.Freedom;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Revolution;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Takes the regions from the best determined to the least, and offers each what those before it
 * have settled. A snap is kept only while the region's residual stays within the noise.
 */
public final class Snapping {
  /** Surfaces that meet at less than this, in radians, may be meant to be tangent. */
  private static final double NEARLY_TANGENT = Math.toRadians(8);

  private static final double TANGENCY_WEIGHT = 300;

  private final Segmentation segmentation;
  private final Surface[] surfaces;
  private final boolean[] settled;
  private final Directions directions = new Directions();
  private final Places places;
  private final Sizes sizes;

  private Snapping(Segmentation segmentation) {
    this.segmentation = segmentation;
    this.surfaces = segmentation.regions().stream().map(Region::surface).toArray(Surface[]::new);
    this.settled = new boolean[surfaces.length];
    this.places = new Places(segmentation.noise().tolerance());
    this.sizes = new Sizes(segmentation.noise().tolerance());
  }

  public static Segmentation of(Segmentation segmentation, Cancellation cancellation) {
    return new Snapping(segmentation).run(cancellation);
  }

  private record Turn(int region, Draft draft, double authority) {}

  private Segmentation run(Cancellation cancellation) {
    // Planes go first, and blends last, since a blend follows from what it joins.
    Comparator<Turn> order =
        Comparator.<Turn, Boolean>comparing(turn -> turn.draft().shape().round())
            .thenComparing(turn -> turn.draft().shape().type() != SurfaceType.PLANE)
            .thenComparingDouble(turn -> -turn.authority());
    List<Turn> turns =
        IntStream.range(0, surfaces.length)
            .parallel()
            .filter(region -> surfaces[region].type() != SurfaceType.FREEFORM)
            .mapToObj(this::turn)
            .sorted(order)
            .toList();
    for (Turn turn : turns) {
      cancellation.check();
      settle(turn.region(), turn.draft());
    }
    return Regions.refitted(segmentation, List.of(surfaces));
  }

  private Turn turn(int region) {
    CleanMesh mesh = segmentation.mesh();
    int[] triangles = segmentation.triangles(region);
    Points points = Regions.points(segmentation, region);
    Draft draft = new Draft(surfaces[region], points, segmentation.noise());
    return new Turn(region, draft, Arrays.stream(triangles).mapToDouble(mesh::area).sum());
  }

  private void settle(int region, Draft draft) {
    Map<Integer, Vec3> borders = settledBorders(region);
    if (draft.free(Freedom.TILT)) {
      directions.settle(
          draft,
          borders.keySet().stream()
              .filter(other -> surfaces[other].type() != SurfaceType.SPHERE)
              .map(other -> Revolution.of(surfaces[other], draft.centroid).axis())
              .toList());
      places.settle(draft);
    }
    sizes.settle(draft);
    Surface own = draft.shape().surface();
    borders
        .entrySet()
        .removeIf(border -> !nearlyTangent(own, surfaces[border.getKey()], border.getValue()));
    if (!borders.isEmpty() && (draft.shape().round() || own instanceof Surface.Cylinder)) {
      draft.anchor(
          blend ->
              borders.entrySet().stream()
                  .map(border -> contact(blend, surfaces[border.getKey()], border.getValue()))
                  .toList());
    }
    surfaces[region] = draft.shape().surface();
    settled[region] = true;
  }

  /** A point on the border with each settled neighbour. */
  private Map<Integer, Vec3> settledBorders(int region) {
    CleanMesh mesh = segmentation.mesh();
    Map<Integer, Vec3> borders = new TreeMap<>();
    for (int triangle : segmentation.triangles(region)) {
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        if (mesh.twin(half) >= 0 && settled[segmentation.regionOf(mesh.across(half))]) {
          borders.putIfAbsent(
              segmentation.regionOf(mesh.across(half)), mesh.point(mesh.from(half)));
        }
      }
    }
    return borders;
  }

  private static boolean nearlyTangent(Surface one, Surface other, Vec3 at) {
    return one.normal(at).cross(other.normal(at)).length() < NEARLY_TANGENT;
  }

  /** Where the ball that rolls along a blend should touch its neighbour. */
  private static Anchor contact(Surface blend, Surface neighbour, Vec3 near) {
    Revolution shape = Revolution.of(blend, near);
    double radius = shape.round() ? shape.size() : shape.offset();
    Vec3 centre = blend.project(near).minus(blend.normal(near).times(radius));
    Vec3 contact = neighbour.project(centre);
    // A ball whose centre is on the neighbour's own axis touches it all round.
    return new Anchor(
        contact.distance(near) < radius / 4 ? contact : neighbour.project(near), TANGENCY_WEIGHT);
  }
}
