package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Segment;
import io.scenelog.contracts.space.Vec3;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The exact nearest points of two shapes' faces, edges and vertices. Insides do not count. */
public final class Extrema {
  /** In place of pairs of faces: all of both shapes, which then need not have faces. */
  public static final List<FacePair> EVERYWHERE = List.of();

  public record FacePair(int from, int to) {}

  private Extrema() {}

  /** The nearest points on any of some pairs of faces, if they are less than a distance apart. */
  public static Optional<Segment> nearest(
      Brep from, Brep to, Collection<FacePair> pairs, double below) {
    int[] faces = pairs.stream().flatMapToInt(pair -> IntStream.of(pair.from, pair.to)).toArray();
    double[] points = search(from.handle(), to.handle(), faces, below);
    return points.length == 0
        ? Optional.empty()
        : Optional.of(new Segment(Vec3.at(points, 0), Vec3.at(points, 3)));
  }

  private static native double[] search(long from, long to, int[] facePairs, double below);
}
