package io.scenelog.geometry.reconstruction.solid.chart;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.job.Cancellation;
import io.scenelog.geometry.mesh.DisjointSets;
import io.scenelog.geometry.reconstruction.mesh.Buckets;
import io.scenelog.geometry.reconstruction.mesh.CleanMesh;
import io.scenelog.geometry.reconstruction.surface.Axes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Covers a freeform region with patches, halving it until each piece is a smooth hill. */
public final class Patchwork {
  /** The cosine of the steepest slope that a patch may have over its plane. */
  private static final double STEEPEST = Math.cos(Math.toRadians(68));

  /** Fewer triangles of a scan are not worth a patch. */
  private static final int FEWEST_SCANNED = 6;

  /** A patch may miss the vertices by this share of what their triangles miss the surface by. */
  private static final double SAG_SHARE = 0.5;

  /** A piece that holds less of what was halved is given to the other half. */
  private static final double CRUMB = 0.03;

  /** Triangles that hang together, and their patch unless they need to stay as they are. */
  @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
  public record Piece(int[] triangles, Optional<Patch> patch) {}

  private final CleanMesh mesh;
  private final boolean scan;
  private final double deviation;
  private final Cancellation cancellation;

  /** The deviation is how far a vertex may be from its patch, however fine the mesh. */
  public Patchwork(CleanMesh mesh, boolean scan, double deviation, Cancellation cancellation) {
    this.mesh = mesh;
    this.scan = scan;
    this.deviation = deviation;
    this.cancellation = cancellation;
  }

  /** The triangles hang together, and are in rising order. */
  public List<Piece> cover(int[] triangles) {
    cancellation.check();
    if (triangles.length < (scan ? FEWEST_SCANNED : 2)) {
      return List.of(new Piece(triangles, Optional.empty()));
    }
    List<Vec3> normals = Arrays.stream(triangles).mapToObj(this::facing).toList();
    Spread facing = Spread.of(normals);
    Vec3 direction = Axes.unitOr(facing.mean(), Vec3.Z);
    boolean hill =
        normals.stream().allMatch(normal -> normal.dot(direction) >= STEEPEST * normal.length());
    Optional<Patch> patch =
        hill
            ? new PatchFit(mesh, triangles, direction)
                .within(scan ? deviation : Math.max(deviation, SAG_SHARE * sag(triangles)), !scan)
            : Optional.empty();
    if (patch.isPresent()) {
      return List.of(new Piece(triangles, patch));
    }
    List<int[]> parts = hill ? List.of() : halves(triangles, normals);
    if (parts.size() < 2) {
      parts = halves(triangles, Arrays.stream(triangles).mapToObj(mesh::centroid).toList());
    }
    return parts.size() < 2
        ? List.of(new Piece(triangles, Optional.empty()))
        : parts.parallelStream().map(this::cover).flatMap(List::stream).toList();
  }

  /**
   * How far the triangles are from a smooth surface, going by the folds between them, on average.
   */
  private double sag(int[] triangles) {
    double sum = 0;
    double area = 0;
    for (int triangle : triangles) {
      double most = 0;
      for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
        int other = mesh.across(half);
        if (Arrays.binarySearch(triangles, other) >= 0) {
          double width =
              2 * Math.min(mesh.area(triangle), mesh.area(other)) / mesh.along(half).length();
          most = Math.max(most, width * mesh.normal(triangle).distance(mesh.normal(other)) / 8);
        }
      }
      sum += most * mesh.area(triangle);
      area += mesh.area(triangle);
    }
    return area > 0 ? sum / area : 0;
  }

  /** A scan's triangle is too small to know which way it faces without those around it. */
  private Vec3 facing(int triangle) {
    if (!scan) {
      return mesh.normal(triangle);
    }
    Vec3 sum = Vec3.ZERO;
    for (int half = 3 * triangle; half < 3 * triangle + 3; half++) {
      for (int leaving : mesh.leaving().members(mesh.from(half))) {
        sum = sum.plus(mesh.normal(leaving / 3).times(mesh.area(leaving / 3)));
      }
    }
    return Axes.unitOr(sum, Vec3.ZERO);
  }

  /** Parts the triangles by a vector of each, into pieces that hang together. */
  private List<int[]> halves(int[] triangles, List<Vec3> vectors) {
    Spread spread = Spread.of(vectors);
    boolean[] sides = new boolean[triangles.length];
    for (int index = 0; index < sides.length; index++) {
      sides[index] = spread.beyondMean(vectors.get(index));
    }
    int[] neighbours = new int[3 * triangles.length];
    Arrays.setAll(
        neighbours,
        half -> Arrays.binarySearch(triangles, mesh.across(3 * triangles[half / 3] + half % 3)));
    sweepCrumbs(neighbours, sides, true);
    sweepCrumbs(neighbours, sides, false);
    Buckets pieces = pieces(neighbours, sides);
    return IntStream.range(0, pieces.count())
        .mapToObj(
            piece -> Arrays.stream(pieces.members(piece)).map(index -> triangles[index]).toArray())
        .toList();
  }

  private static void sweepCrumbs(int[] neighbours, boolean[] sides, boolean side) {
    Buckets pieces = pieces(neighbours, sides);
    for (int piece = 0; piece < pieces.count(); piece++) {
      if (pieces.size(piece) < CRUMB * sides.length && sides[pieces.member(piece, 0)] == side) {
        Arrays.stream(pieces.members(piece)).forEach(index -> sides[index] = !side);
      }
    }
  }

  private static Buckets pieces(int[] neighbours, boolean[] sides) {
    var sets = new DisjointSets(sides.length);
    for (int half = 0; half < neighbours.length; half++) {
      if (neighbours[half] >= 0 && sides[neighbours[half]] == sides[half / 3]) {
        sets.join(half / 3, neighbours[half]);
      }
    }
    return Buckets.of(sets.labels());
  }
}
