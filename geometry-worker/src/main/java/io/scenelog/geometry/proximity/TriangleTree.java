package io.scenelog.geometry.proximity;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.mesh.TriangleMesh;
import io.scenelog.geometry.tessellation.Tessellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mesh that is ready for questions about distance. Any thread may ask them. */
public final class TriangleTree {
  /** Along no axis or diagonal, so a line this way hardly ever meets a model's edge exactly. */
  private static final Vec3 ASKEW = new Vec3(0.5377, 0.3188, 0.7805).unit();

  /** In millimetres: two distances that differ by less are the same. */
  private static final double TIE = 1e-10;

  private static final Cache<Tessellation, TriangleTree> RECENT =
      Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

  private final TriangleMesh mesh;
  private final BoxTree boxes;

  /** A point on one of the triangles, and how far it is from the one asked about. */
  public record Hit(int triangle, Vec3 point, double distance) {}

  /** A triangle of each of two meshes, and their nearest points in the first one's coordinates. */
  public record Approach(int triangle, int otherTriangle, Segment gap) {}

  private record Crossing(double along, int turn) {}

  /** Takes a mesh with at least one triangle. */
  public TriangleTree(TriangleMesh mesh) {
    this.mesh = mesh;
    boxes =
        new BoxTree(mesh.triangleCount(), triangle -> triangle(triangle).bounds(), mesh.bounds());
  }

  /** The tree of a tessellation, which is kept for as long as that is. */
  public static TriangleTree of(Tessellation shape) {
    // Building inside the cache would hold its lock while waiting for other threads.
    TriangleTree tree = RECENT.getIfPresent(shape);
    if (tree == null) {
      tree = new TriangleTree(shape.mesh());
      RECENT.put(shape, tree);
    }
    return tree;
  }

  public TriangleMesh mesh() {
    return mesh;
  }

  public Bounds bounds() {
    return boxes.box(0);
  }

  public Triangle triangle(int triangle) {
    return Triangle.of(mesh, triangle);
  }

  public Hit nearest(Vec3 point) {
    Hit[] best = {new Hit(0, point, Double.POSITIVE_INFINITY)};
    double[] xyz = point.toArray();
    boxes.search(
        (box, at) -> squaredDistance(xyz, box, at),
        () -> best[0].distance() * best[0].distance(),
        triangle -> {
          Vec3 near = triangle(triangle).nearest(point);
          if (near.distance(point) < best[0].distance()) {
            best[0] = new Hit(triangle, near, near.distance(point));
          }
        });
    return best[0];
  }

  /** Where it is nearest to another mesh, if that is within a distance. */
  public Optional<Approach> nearest(TriangleTree other, Placement otherToThis, double within) {
    var search =
        new BoxTree.PairVisitor() {
          @Nullable Approach best;
          double reach = within;

          @Override
          public double reach() {
            return reach;
          }

          @Override
          public void visit(int triangle, int otherTriangle) {
            Triangle mine = triangle(triangle);
            Triangle theirs = other.triangle(otherTriangle).moved(otherToThis);
            if (mine.leastDistance(theirs) <= reach) {
              Segment gap = mine.nearest(theirs);
              if (gap.length() <= reach) {
                best = new Approach(triangle, otherTriangle, gap);
                // Only something really nearer is of interest, or every tie would be looked at.
                reach = gap.length() - TIE;
              }
            }
          }
        };
    pairs(other, otherToThis, search);
    return Optional.ofNullable(search.best);
  }

  public void pairs(TriangleTree other, Placement otherToThis, BoxTree.PairVisitor visitor) {
    boxes.pairs(other.boxes, otherToThis, visitor);
  }

  /** Whether a closed mesh, inside out or not, encloses a point. */
  public boolean contains(Vec3 point) {
    return Arrays.stream(stretches(point, ASKEW)).filter(along -> along > 0).count() % 2 == 1;
  }

  /** Where a line enters and leaves a closed mesh, in turn, in lengths of its direction. */
  public double[] stretches(Vec3 origin, Vec3 direction) {
    var crossings = new ArrayList<Crossing>();
    double[] start = origin.toArray();
    double[] step = direction.toArray();
    boxes.search(
        (box, at) -> meets(start, step, box, at) ? 0 : 1,
        () -> 0,
        index -> {
          Triangle triangle = triangle(index);
          double along = triangle.crossing(origin, direction);
          if (!Double.isNaN(along)) {
            crossings.add(new Crossing(along, triangle.normal().dot(direction) < 0 ? 1 : -1));
          }
        });
    crossings.sort(Comparator.comparingDouble(Crossing::along));
    double[] ends = new double[crossings.size()];
    int count = 0;
    int winding = 0;
    for (Crossing crossing : crossings) {
      if (winding == 0 || winding + crossing.turn() == 0) {
        ends[count++] = crossing.along();
      }
      winding += crossing.turn();
    }
    return Arrays.copyOf(ends, count - count % 2);
  }

  private static double squaredDistance(double[] point, double[] box, int at) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap =
          point[axis] < box[at + axis]
              ? box[at + axis] - point[axis]
              : point[axis] - box[at + 3 + axis];
      sum += gap > 0 ? gap * gap : 0;
    }
    return sum;
  }

  private static boolean meets(double[] start, double[] step, double[] box, int at) {
    double enters = Double.NEGATIVE_INFINITY;
    double leaves = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      double low = (box[at + axis] - start[axis]) / step[axis];
      double high = (box[at + 3 + axis] - start[axis]) / step[axis];
      enters = Math.max(enters, Math.min(low, high));
      leaves = Math.min(leaves, Math.max(low, high));
    }
    return enters <= leaves + TIE;
  }
}
