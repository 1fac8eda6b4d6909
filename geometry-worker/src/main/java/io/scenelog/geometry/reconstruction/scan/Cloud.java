package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.mesh.Ints;
import io.scenelog.geometry.reconstruction.surface.NormalLine;
import io.scenelog.geometry.reconstruction.surface.Points;
import io.scenelog.geometry.reconstruction.surface.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A scan's vertices, each with a normal and its neighbours. */
final class Cloud {
  private final CleanMesh mesh;
  private final double[] positions;
  private final float[] normals;
  private final int[] firsts;
  private final int[] neighbours;
  private final double spacing;

  Cloud(CleanMesh mesh) {
    this.mesh = mesh;
    this.positions = mesh.positions();
    this.normals = new float[positions.length];
    this.firsts = new int[mesh.vertexCount() + 1];
    this.neighbours = new int[3 * mesh.triangleCount()];
    for (int vertex = 0; vertex < count(); vertex++) {
      firsts[vertex + 1] = firsts[vertex] + mesh.leaving().size(vertex);
    }
    IntStream.range(0, count()).parallel().forEach(this::link);
    this.spacing =
        Math.sqrt(IntStream.range(0, mesh.triangleCount()).mapToDouble(mesh::area).sum() / count());
  }

  private void link(int vertex) {
    for (int way = first(vertex); way < end(vertex); way++) {
      neighbours[way] = mesh.to(mesh.leaving().member(vertex, way - first(vertex)));
    }
    Vec3 normal = mesh.vertexNormal(vertex);
    normals[3 * vertex] = (float) normal.x();
    normals[3 * vertex + 1] = (float) normal.y();
    normals[3 * vertex + 2] = (float) normal.z();
  }

  int count() {
    return firsts.length - 1;
  }

  /** The side of the square that each vertex has to itself, on average. */
  double spacing() {
    return spacing;
  }

  /** The ways out of a vertex are numbered from this up to {@link #end}. */
  int first(int vertex) {
    return firsts[vertex];
  }

  int end(int vertex) {
    return firsts[vertex + 1];
  }

  int neighbour(int way) {
    return neighbours[way];
  }

  Vec3 point(int vertex) {
    return Vec3.at(positions, 3 * vertex);
  }

  Vec3 normal(int vertex) {
    return new Vec3(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
  }

  double distance(int vertex, Surface surface) {
    return surface.distance(
        positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  /** The cosine between a vertex's normal and a surface's. */
  double facing(int vertex, Surface surface) {
    return normal(vertex)
        .dot(
            surface instanceof Surface.Plane plane
                ? plane.normal()
                : surface.normal(point(vertex)));
  }

  Points points(int[] vertices) {
    return Points.of(mesh, vertices);
  }

  List<NormalLine> lines(int[] vertices) {
    return Arrays.stream(vertices)
        .mapToObj(vertex -> new NormalLine(point(vertex), normal(vertex), 1))
        .toList();
  }

  /** The nearest vertices to one that face its way to within a cosine, itself first. */
  int[] around(int centre, int most, double cosine) {
    Vec3 normal = normal(centre);
    Ints found = new Ints();
    found.add(centre);
    for (int at = 0; at < found.size(); at++) {
      for (int way = first(found.get(at)); way < end(found.get(at)) && found.size() < most; way++) {
        if (normal(neighbours[way]).dot(normal) >= cosine && !found.contains(neighbours[way])) {
          found.add(neighbours[way]);
        }
      }
    }
    return found.toArray();
  }
}
