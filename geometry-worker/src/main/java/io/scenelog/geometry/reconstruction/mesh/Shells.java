package io.scenelog.geometry.reconstruction.mesh;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.DisjointSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Joins triangles along their edges and turns them to face out of the material. */
final class Shells {
  private final Soup soup;
  private final int[] corners;
  private int[] twins;
  private final int[] shellOf;
  private int count;

  private Shells(Soup soup) {
    this.soup = soup;
    this.corners = soup.corners.clone();
    this.twins = new int[corners.length];
    this.shellOf = new int[soup.sources.length];
  }

  static CleanMesh of(Soup soup) {
    Shells shells = new Shells(soup);
    if (shells.pairSimpleEdges()) {
      // Each sheet must face one way before the sheets around a crowded edge can be paired.
      shells.orientAlike();
      shells.pairCrowdedEdges();
    }
    shells.orientAlike();
    shells.faceOutward();
    return shells.withOneFanAtEachVertex();
  }

  /** Pairs the edges that have two triangles, and tells whether any has more. */
  private boolean pairSimpleEdges() {
    Buckets edges = Edges.of(corners, soup.vertexCount());
    Arrays.fill(twins, -1);
    boolean crowded = false;
    for (int edge = 0; edge < edges.count(); edge++) {
      if (edges.size(edge) == 2) {
        pair(edges.member(edge, 0), edges.member(edge, 1));
      }
      crowded |= edges.size(edge) > 2;
    }
    return crowded;
  }

  /** Pairs each triangle with the next one around the edge, on the side of its material. */
  private void pairCrowdedEdges() {
    Buckets edges = Edges.of(corners, soup.vertexCount());
    for (int edge = 0; edge < edges.count(); edge++) {
      if (edges.size(edge) > 2) {
        int first = edges.member(edge, 0);
        int[] around =
            Arrays.stream(edges.members(edge))
                .boxed()
                .sorted(Comparator.comparingDouble(half -> angle(first, half)))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int index = 0; index < around.length; index++) {
          int half = around[index];
          int behind = around[(index + around.length - 1) % around.length];
          if (corners[half] == corners[first] && corners[behind] != corners[first]) {
            pair(half, behind);
          }
        }
      }
    }
  }

  private double angle(int first, int half) {
    Vec3 origin = soup.point(corners[first]);
    Vec3 axis = soup.point(corners[CleanMesh.next(first)]).minus(origin).unit();
    Vec3 zero = axis.cross(soup.point(corners[CleanMesh.previous(first)]).minus(origin));
    Vec3 wing = axis.cross(soup.point(corners[CleanMesh.previous(half)]).minus(origin));
    return Math.atan2(zero.cross(wing).dot(axis), zero.dot(wing));
  }

  private void pair(int one, int other) {
    twins[one] = other;
    twins[other] = one;
  }

  /** Finds the shells, and turns the triangles of each the way that most of them face. */
  private void orientAlike() {
    boolean[] turned = new boolean[shellOf.length];
    Arrays.fill(shellOf, -1);
    count = 0;
    Ints shell = new Ints();
    for (int seed = 0; seed < shellOf.length; seed++) {
      if (shellOf[seed] < 0) {
        shell.clear();
        int against = flood(seed, shell, turned);
        for (int index = 0; 2 * against > shell.size() && index < shell.size(); index++) {
          turned[shell.get(index)] ^= true;
        }
        count++;
      }
    }
    turn(triangle -> turned[triangle]);
    for (int half = 0; half < twins.length; half++) {
      // Only a one-sided surface still disagrees with itself, and it is cut open there.
      if (twins[half] >= 0 && corners[half] == corners[twins[half]]) {
        twins[half] = -1;
      }
    }
  }

  private int flood(int seed, Ints shell, boolean[] turned) {
    int against = 0;
    shell.add(seed);
    shellOf[seed] = count;
    for (int index = 0; index < shell.size(); index++) {
      int triangle = shell.get(index);
      against += turned[triangle] ? 1 : 0;
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        int twin = twins[half];
        if (twin >= 0 && shellOf[twin / 3] < 0) {
          shellOf[twin / 3] = count;
          turned[twin / 3] = turned[triangle] ^ (corners[half] == corners[twin]);
          shell.add(twin / 3);
        }
      }
    }
    return against;
  }

  private void turn(IntPredicate turned) {
    IntUnaryOperator moved = h -> h >= 0 && turned.test(h / 3) ? h + 2 - 2 * (h % 3) : h;
    int[] before = twins;
    twins = new int[before.length];
    Arrays.setAll(twins, half -> moved.applyAsInt(before[moved.applyAsInt(half)]));
    for (int triangle = 0; triangle < shellOf.length; triangle++) {
      if (turned.test(triangle)) {
        int second = corners[3 * triangle + 1];
        corners[3 * triangle + 1] = corners[3 * triangle + 2];
        corners[3 * triangle + 2] = second;
      }
    }
  }

  /** A shell inside an odd number of others is a cavity. An open one is left as most of it was. */
  private void faceOutward() {
    Buckets triangles = Buckets.of(shellOf, count);
    List<Hull> closed =
        IntStream.range(0, count)
            .mapToObj(shell -> new Hull(soup.positions, corners, triangles.members(shell)))
            .filter(hull -> hull.closed(twins))
            .sorted(Comparator.comparingDouble(Hull::lowestX))
            .toList();
    boolean[] wrong = new boolean[count];
    List<Hull> reaching = new ArrayList<>();
    for (Hull hull : closed) {
      reaching.removeIf(earlier -> earlier.highestX() < hull.lowestX());
      boolean cavity = reaching.stream().filter(outer -> outer.contains(hull)).count() % 2 == 1;
      wrong[shellOf[hull.firstTriangle()]] = cavity == (hull.volume() > 0);
      reaching.add(hull);
    }
    turn(triangle -> wrong[shellOf[triangle]]);
  }

  private CleanMesh withOneFanAtEachVertex() {
    DisjointSets fans = new DisjointSets(corners.length);
    for (int half = 0; half < twins.length; half++) {
      if (twins[half] >= 0) {
        fans.join(half, CleanMesh.next(twins[half]));
      }
    }
    int[] vertices = fans.labels();
    double[] positions = new double[3 * (Arrays.stream(vertices).max().orElse(-1) + 1)];
    for (int half = 0; half < corners.length; half++) {
      System.arraycopy(soup.positions, 3 * corners[half], positions, 3 * vertices[half], 3);
    }
    return new CleanMesh(positions, vertices, twins, soup.sources, shellOf);
  }
}
