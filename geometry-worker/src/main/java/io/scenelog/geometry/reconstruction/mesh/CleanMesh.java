package io.scenelog.geometry.reconstruction.mesh;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Welded triangles that face out of the material, so a cavity's face into it.
 *
 * <p>Half-edge {@code 3 * t + k} runs from corner k of triangle t to its next corner, with the
 * triangle on its left. Its twin runs the other way, and is -1 on an open border. The triangles at
 * a vertex form one fan: where shells only touch, each has a vertex of its own. A triangle has
 * three different vertices, but they may lie in a line.
 */
public final class CleanMesh {
  private final double[] positions;
  private final int[] corners;
  private final int[] twins;
  private final int[] sources;
  private final int[] shells;
  private final double[] normals;
  private final double[] areas;
  private final Buckets leaving;
  private final double size;

  CleanMesh(double[] positions, int[] corners, int[] twins, int[] sources, int[] shells) {
    this.positions = positions;
    this.corners = corners;
    this.twins = twins;
    this.sources = sources;
    this.shells = shells;
    this.normals = new double[corners.length];
    this.areas = new double[sources.length];
    this.leaving = Buckets.of(corners, positions.length / 3);
    this.size = Soup.size(positions);
    for (int triangle = 0; triangle < areas.length; triangle++) {
      Vec3 cross = along(3 * triangle).cross(along(3 * triangle + 1));
      double length = cross.length();
      areas[triangle] = length / 2;
      if (length > 0) {
        normals[3 * triangle] = cross.x() / length;
        normals[3 * triangle + 1] = cross.y() / length;
        normals[3 * triangle + 2] = cross.z() / length;
      }
    }
  }

  /** Repairs triangles as a file gave them. */
  public static CleanMesh of(TriangleMesh mesh) {
    return Shells.of(Cracks.close(Soup.welded(mesh.positions(), mesh.triangles())));
  }

  public static int next(int halfEdge) {
    return halfEdge % 3 == 2 ? halfEdge - 2 : halfEdge + 1;
  }

  public static int previous(int halfEdge) {
    return halfEdge % 3 == 0 ? halfEdge + 2 : halfEdge - 1;
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return areas.length;
  }

  /** x, y and z of each vertex. The array is shared: read it only. */
  public double[] positions() {
    return positions;
  }

  public Vec3 point(int vertex) {
    return Vec3.at(positions, 3 * vertex);
  }

  /** The vertex that a half-edge leaves. */
  public int from(int halfEdge) {
    return corners[halfEdge];
  }

  public int to(int halfEdge) {
    return corners[next(halfEdge)];
  }

  public int twin(int halfEdge) {
    return twins[halfEdge];
  }

  /** The triangle on the other side of a half-edge, or -1. */
  public int across(int halfEdge) {
    return Math.floorDiv(twins[halfEdge], 3);
  }

  /** The vector from a half-edge's start to its end. */
  public Vec3 along(int halfEdge) {
    return point(to(halfEdge)).minus(point(from(halfEdge)));
  }

  /** The half-edges that leave each vertex, in no order. */
  public Buckets leaving() {
    return leaving;
  }

  /** A triangle's unit normal, or zero if it has no area. */
  public Vec3 normal(int triangle) {
    return Vec3.at(normals, 3 * triangle);
  }

  /** The mean of the normals around a vertex by area, as a unit vector, or zero if they cancel. */
  public Vec3 vertexNormal(int vertex) {
    Vec3 sum = Vec3.ZERO;
    for (int way = 0; way < leaving.size(vertex); way++) {
      int triangle = leaving.member(vertex, way) / 3;
      sum = sum.plus(normal(triangle).times(areas[triangle]));
    }
    return sum.length() > 0 ? sum.unit() : sum;
  }

  public double area(int triangle) {
    return areas[triangle];
  }

  public double longestEdge(int triangle) {
    int first = 3 * triangle;
    return Math.max(
        along(first).length(), Math.max(along(first + 1).length(), along(first + 2).length()));
  }

  public Vec3 centroid(int triangle) {
    int first = 3 * triangle;
    return point(from(first))
        .plus(point(from(first + 1)))
        .plus(point(from(first + 2)))
        .times(1. / 3);
  }

  /** The number that a triangle, or the one that it was split from, had before the repair. */
  public int source(int triangle) {
    return sources[triangle];
  }

  /** Which edge-connected piece a triangle is in, counted from 0. */
  public int shell(int triangle) {
    return shells[triangle];
  }

  public int shellCount() {
    return Arrays.stream(shells).max().orElse(-1) + 1;
  }

  /** The diagonal of the bounding box. */
  public double size() {
    return size;
  }

  public boolean closed() {
    return Arrays.stream(twins).allMatch(twin -> twin >= 0);
  }

  /** The half-edges around each hole, in order. */
  public List<int[]> holes() {
    List<int[]> holes = new ArrayList<>();
    boolean[] seen = new boolean[twins.length];
    for (int first = 0; first < twins.length; first++) {
      if (twins[first] < 0 && !seen[first]) {
        Ints loop = new Ints();
        for (int at = first; !seen[at]; at = nextOnBorder(at)) {
          seen[at] = true;
          loop.add(at);
        }
        holes.add(loop.toArray());
      }
    }
    return holes;
  }

  /** The vertices of some triangles, each once, in ascending order. */
  public int[] vertices(int[] triangles) {
    if (triangles.length > vertexCount() / Long.SIZE) {
      BitSet used = new BitSet(vertexCount());
      for (int corner = 0; corner < 3 * triangles.length; corner++) {
        used.set(corners[3 * triangles[corner / 3] + corner % 3]);
      }
      return used.stream().toArray();
    }
    int[] all = new int[3 * triangles.length];
    Arrays.setAll(all, index -> corners[3 * triangles[index / 3] + index % 3]);
    Arrays.sort(all);
    int count = 0;
    for (int vertex : all) {
      if (count == 0 || all[count - 1] != vertex) {
        all[count++] = vertex;
      }
    }
    return Arrays.copyOf(all, count);
  }

  private int nextOnBorder(int halfEdge) {
    int at = next(halfEdge);
    while (twins[at] >= 0) {
      at = next(twins[at]);
    }
    return at;
  }
}
