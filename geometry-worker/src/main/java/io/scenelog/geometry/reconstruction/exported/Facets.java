package io.scenelog.geometry.reconstruction.exported;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.surface.Axes;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Starts;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The mesh as flat polygons. A facet is never divided: the triangles along a plane's rim have all
 * their corners on the next face too, which would otherwise take them.
 */
final class Facets {
  /** Neighbours on one curved face fold by less than this: the cosine of 44 degrees. */
  private static final double SMOOTH = 0.72;

  /** A triangle lower than this, relative to its shorter sides, may face any way on a curve. */
  private static final double SLIVER = 0.2;

  final CleanMesh mesh;
  final int[] facetOf;
  final int[][] triangles;
  final int[][] vertices;
  final int[][] neighbours;

  /** The length of the border with each neighbour. */
  final double[][] borders;

  final Vec3[] normals;
  final double[] areas;
  final boolean[] slivers;

  Facets(CleanMesh mesh, double tolerance) {
    this.mesh = mesh;
    this.facetOf = Coplanar.labels(mesh, tolerance);
    Buckets members = Buckets.of(facetOf);
    int count = members.count();
    triangles = new int[count][];
    vertices = new int[count][];
    neighbours = new int[count][];
    borders = new double[count][];
    normals = new Vec3[count];
    areas = new double[count];
    slivers = new boolean[count];
    IntStream.range(0, count)
        .parallel()
        .forEach(facet -> describe(facet, members.members(facet), tolerance));
  }

  private void describe(int facet, int[] own, double tolerance) {
    triangles[facet] = own;
    vertices[facet] = mesh.vertices(own);
    Vec3 sum = Vec3.ZERO;
    boolean sliver = true;
    Map<Integer, Double> lengths = new TreeMap<>();
    for (int triangle : own) {
      sum = sum.plus(mesh.normal(triangle).times(mesh.area(triangle)));
      areas[facet] += mesh.area(triangle);
      sliver = sliver && sliver(triangle, tolerance);
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        if (mesh.twin(half) >= 0 && facetOf[mesh.across(half)] != facet) {
          lengths.merge(facetOf[mesh.across(half)], mesh.along(half).length(), Double::sum);
        }
      }
    }
    normals[facet] = Axes.unitOr(sum, Vec3.Z);
    slivers[facet] = sliver;
    neighbours[facet] = lengths.keySet().stream().mapToInt(Integer::intValue).toArray();
    borders[facet] = lengths.values().stream().mapToDouble(Double::doubleValue).toArray();
  }

  private boolean sliver(int triangle, double tolerance) {
    double shortest = Double.POSITIVE_INFINITY;
    for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
      shortest = Math.min(shortest, mesh.along(half).length());
    }
    double height = 2 * mesh.area(triangle) / mesh.longestEdge(triangle);
    return !(height > SLIVER * shortest && height > 4 * tolerance);
  }

  int count() {
    return triangles.length;
  }

  /** The angle between two facets' normals, in radians. */
  double fold(int one, int other) {
    return Axes.angle(normals[one], normals[other]);
  }

  boolean smooth(int one, int other) {
    return normals[one].dot(normals[other]) > SMOOTH;
  }

  /** About how far it is across a facet, the short way. */
  double width(int facet) {
    double perimeter = Double.MIN_NORMAL;
    for (double border : borders[facet]) {
      perimeter += border;
    }
    return 2 * areas[facet] / perimeter;
  }

  /** A vertex that two neighbours share. */
  Vec3 meeting(int one, int other) {
    return mesh.point(
        Arrays.stream(vertices[one])
            .filter(vertex -> Arrays.binarySearch(vertices[other], vertex) >= 0)
            .findFirst()
            .orElseThrow());
  }

  int[] triangles(int[] facets) {
    Ints all = new Ints();
    for (int facet : facets) {
      for (int triangle : triangles[facet]) {
        all.add(triangle);
      }
    }
    return all.toArray();
  }

  Points points(int... facets) {
    return Points.of(mesh, mesh.vertices(triangles(facets)));
  }

  Surface.Plane plane(int facet) {
    return slivers[facet]
        ? new Surface.Plane(mesh.point(vertices[facet][0]), normals[facet])
        : Starts.plane(Points.of(mesh, vertices[facet]), normals[facet]);
  }

  /** How far the facet's farthest vertex is from a surface. It stops looking once past a limit. */
  double distance(int facet, Surface surface, double limit) {
    double[] xyz = mesh.positions();
    double most = 0;
    for (int vertex : vertices[facet]) {
      most =
          Math.max(
              most,
              Math.abs(
                  surface.distance(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2])));
      if (!(most <= limit)) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return most;
  }

  /** How far a surface arches away from the facet between its vertices. */
  double sag(int facet, Surface surface) {
    double most = 0;
    for (int triangle : triangles[facet]) {
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        Vec3 middle = mesh.point(mesh.from(half)).plus(mesh.along(half).times(0.5));
        most = Math.max(most, Math.abs(surface.distance(middle)));
      }
    }
    return most;
  }

  /** Whether a surface's normal points the facets' way, on the whole. */
  boolean outward(int[] facets, Surface surface) {
    double facing = 0;
    for (int facet : facets) {
      facing +=
          areas[facet] * normals[facet].dot(surface.normal(mesh.centroid(triangles[facet][0])));
    }
    return facing >= 0;
  }

  /** The cosine of the widest angle between the facet's normal and a surface's at its vertices. */
  double agreement(int facet, Surface surface, boolean outward) {
    Vec3 inside = mesh.centroid(triangles[facet][0]);
    double least = 1;
    for (int vertex : vertices[facet]) {
      // A little inside, since a cone has no normal at its apex.
      Vec3 at = mesh.point(vertex).times(0.99).plus(inside.times(0.01));
      least = Math.min(least, surface.normal(at).dot(normals[facet]) * (outward ? 1 : -1));
    }
    return least;
  }

  /** The edge-connected pieces of a set of facets, the largest first. */
  List<int[]> pieces(int[] facets) {
    int[] sorted = facets.clone();
    Arrays.sort(sorted);
    DisjointSets sets = new DisjointSets(sorted.length);
    for (int index = 0; index < sorted.length; index++) {
      for (int neighbour : neighbours[sorted[index]]) {
        int other = Arrays.binarySearch(sorted, neighbour);
        if (other >= 0) {
          sets.join(index, other);
        }
      }
    }
    Buckets pieces = Buckets.of(sets.labels());
    return IntStream.range(0, pieces.count())
        .mapToObj(
            piece -> Arrays.stream(pieces.members(piece)).map(index -> sorted[index]).toArray())
        .sorted(Comparator.comparingInt(piece -> -piece.length))
        .toList();
  }
}
