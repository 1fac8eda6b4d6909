package io.scenelog.geometry.reconstruction.scan;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.MeshBuilder;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.reconstruction.surface.Axes;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Meshes a shape as a scanner would: evenly, across its edges, in a random pose and unit, with
 * noise.
 */
final class Scanner {
  /** The shape lies within so many cells of its origin. */
  private static final int REACH = 38;

  private static final int SIDE = 2 * REACH + 1;
  private static final int[] STRIDES = {1, SIDE, SIDE * SIDE};
  private static final double NOISE = 0.05;

  private final Random random;
  private final ToDoubleFunction<Vec3> shape;
  private final double cell;

  /** The shape gives the distance from its surface in cells, negative inside. */
  Scanner(ToDoubleFunction<Vec3> upright, long seed) {
    this.random = new Random(seed);
    Vec3 z = direction();
    Vec3 x = z.cross(direction()).unit();
    Vec3 y = z.cross(x);
    this.shape = point -> upright.applyAsDouble(new Vec3(point.dot(x), point.dot(y), point.dot(z)));
    this.cell = Math.pow(10, random.nextDouble(-2, 1));
  }

  /** The length of a cell in the mesh. */
  double cell() {
    return cell;
  }

  /**
   * A vertex in each cell that the surface passes through, and two triangles across each edge that
   * it cuts.
   */
  TriangleMesh scan() {
    double[] field =
        IntStream.range(0, SIDE * SIDE * SIDE)
            .mapToDouble(node -> shape.applyAsDouble(place(node)))
            .toArray();
    Map<Integer, Vec3> vertices = new HashMap<>();
    MeshBuilder mesh = new MeshBuilder();
    for (int node = 0; node < field.length - STRIDES[2]; node++) {
      for (int axis = 0; axis < 3; axis++) {
        if (field[node] < 0 != field[node + STRIDES[axis]] < 0) {
          int u = STRIDES[(axis + (field[node] < 0 ? 1 : 2)) % 3];
          int v = STRIDES[(axis + (field[node] < 0 ? 2 : 1)) % 3];
          for (int corner :
              new int[] {node, node - u, node - u - v, node, node - u - v, node - v}) {
            Vec3 point = vertices.computeIfAbsent(corner, this::vertex).times(cell);
            mesh.corner(point.x(), point.y(), point.z());
          }
        }
      }
    }
    return mesh.build();
  }

  private Vec3 vertex(int node) {
    Vec3 centre = place(node).plus(new Vec3(0.5, 0.5, 0.5));
    Vec3 slope = new Vec3(slope(centre, Vec3.X), slope(centre, Vec3.Y), slope(centre, Vec3.Z));
    return centre.plus(
        Axes.unitOr(slope, Vec3.Z)
            .times(NOISE * random.nextGaussian() - shape.applyAsDouble(centre)));
  }

  private double slope(Vec3 point, Vec3 axis) {
    return shape.applyAsDouble(point.plus(axis.times(0.4)))
        - shape.applyAsDouble(point.minus(axis.times(0.4)));
  }

  private static Vec3 place(int node) {
    int row = node / SIDE;
    int layer = row / SIDE;
    return new Vec3(node % SIDE - REACH, row % SIDE - REACH, layer - REACH);
  }

  private Vec3 direction() {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
  }
}
