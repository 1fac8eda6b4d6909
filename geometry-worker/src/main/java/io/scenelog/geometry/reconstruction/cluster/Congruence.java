package io.scenelog.geometry.reconstruction.cluster;

import io.scenelog.contracts.reconstruction.SurfaceType;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.segment.Region;
import io.scenelog.geometry.reconstruction.segment.Segmentation;
import io.scenelog.geometry.reconstruction.surface.Scatter;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares regions by type, size and outline, none of which depends on where they are. */
public final class Congruence {
  /** Relative: two tessellations of one face differ by less in area and outline. */
  private static final double EXPORTED_SPREAD = 0.01;

  private static final double SCANNED_SPREAD = 0.06;

  /** Radii and angles are fitted, so they agree this many times better than outlines. */
  private static final double FITTED = 5;

  private Congruence() {}

  /** The area, then the outline's length and its extents, then the surface's own sizes. */
  private record Signature(
      int region,
      SurfaceType type,
      boolean outward,
      double area,
      List<Double> outline,
      List<Double> sizes) {
    boolean matches(Signature other, double spread) {
      return type == other.type
          && outward == other.outward
          && alike(outline, other.outline, spread)
          && alike(sizes, other.sizes, spread / FITTED);
    }
  }

  /** Each set of two or more congruent regions, in the order of their first members. */
  public static List<List<Integer>> clusters(Segmentation segmentation) {
    double spread = segmentation.noise().scan() ? SCANNED_SPREAD : EXPORTED_SPREAD;
    List<Signature> byArea =
        IntStream.range(0, segmentation.regions().size())
            .parallel()
            .mapToObj(region -> signature(segmentation, region))
            .sorted(Comparator.comparingDouble(Signature::area))
            .toList();
    Deque<Signature> leaders = new ArrayDeque<>();
    Map<Integer, List<Integer>> clusters = new HashMap<>();
    for (Signature next : byArea) {
      while (!leaders.isEmpty() && leaders.getFirst().area() < (1 - spread) * next.area()) {
        leaders.removeFirst();
      }
      Optional<Signature> leader =
          leaders.stream().filter(other -> other.matches(next, spread)).findFirst();
      if (leader.isEmpty()) {
        leaders.addLast(next);
      }
      clusters
          .computeIfAbsent(leader.orElse(next).region(), _ -> new ArrayList<>())
          .add(next.region());
    }
    return clusters.values().stream()
        .filter(members -> members.size() > 1)
        .map(members -> members.stream().sorted().toList())
        .sorted(Comparator.comparing(List::getFirst))
        .toList();
  }

  private static Signature signature(Segmentation segmentation, int region) {
    CleanMesh mesh = segmentation.mesh();
    double area = 0;
    Ints border = new Ints();
    for (int triangle : segmentation.triangles(region)) {
      area += mesh.area(triangle);
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        if (mesh.twin(half) < 0 || segmentation.regionOf(mesh.across(half)) != region) {
          border.add(half);
        }
      }
    }
    Region fit = segmentation.regions().get(region);
    return new Signature(
        region,
        fit.surface().type(),
        fit.outward(),
        area,
        outline(mesh, border.toArray()),
        sizes(fit.surface()));
  }

  /** How far a wire bent to the border spreads in its three main directions. */
  private static List<Double> outline(CleanMesh mesh, int[] border) {
    double length = Double.MIN_NORMAL;
    Vec3 sum = Vec3.ZERO;
    for (int half : border) {
      length += mesh.along(half).length();
      sum = sum.plus(middle(mesh, half).times(mesh.along(half).length()));
    }
    Scatter scatter = new Scatter();
    for (int half : border) {
      double share = mesh.along(half).length() / length;
      scatter.add(middle(mesh, half).minus(sum.times(1 / length)).times(Math.sqrt(share)));
      scatter.add(mesh.along(half).times(Math.sqrt(share / 12)));
    }
    return Arrays.stream(scatter.directions()).map(scatter::spread).toList();
  }

  private static Vec3 middle(CleanMesh mesh, int half) {
    return mesh.point(mesh.from(half)).plus(mesh.along(half).times(0.5));
  }

  private static List<Double> sizes(Surface surface) {
    return switch (surface) {
      case Surface.Cylinder cylinder -> List.of(cylinder.radius());
      case Surface.Cone cone -> List.of(cone.halfAngle());
      case Surface.Sphere sphere -> List.of(sphere.radius());
      case Surface.Torus torus -> List.of(torus.majorRadius(), torus.minorRadius());
      case Surface.Plane _, Surface.Freeform _ -> List.of();
    };
  }

  private static boolean alike(List<Double> one, List<Double> other, double spread) {
    double allowed = spread * one.stream().mapToDouble(Math::abs).max().orElse(0);
    return IntStream.range(0, one.size())
        .allMatch(index -> Math.abs(one.get(index) - other.get(index)) <= allowed);
  }
}
