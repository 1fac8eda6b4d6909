package io.scenelog.geometry.assembly;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Transforms;
import io.scenelog.geometry.shape.ShapeData;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * A file's matrix in two steps: what it does to the shape, and then a rigid placement. So repeated
 * parts that are scaled or mirrored alike still share one shape, however each is turned.
 */
public record Stretch(Placement deformation, Placement rigid) {
  /**
   * Files round their matrices, so deformations that differ by less than this share are the same.
   */
  private static final double SAME = 1e-5;

  /** Axes that span less than this share of their box have flattened the shape. */
  private static final double FLAT = 1e-12;

  /** Nothing, if the matrix leaves no volume. */
  public static Optional<Stretch> of(Placement p) {
    double box = p.x().length() * p.y().length() * p.z().length();
    if (!(Math.abs(p.x().cross(p.y()).dot(p.z())) > FLAT * box)) {
      return Optional.empty();
    }
    Vec3 x = p.x().unit();
    Vec3 z = x.cross(p.y()).unit();
    var turn = new Placement(x, z.cross(x), z, Vec3.ZERO);
    return Optional.of(
        new Stretch(
            new Placement(p.x(), p.y(), p.z(), Vec3.ZERO).then(turn.inverse()),
            turn.then(Placement.translation(p.origin()))));
  }

  boolean deforms() {
    return deformation.x().distance(Vec3.X)
            + deformation.y().distance(Vec3.Y)
            + deformation.z().distance(Vec3.Z)
        > SAME;
  }

  /** Equal for deformations that are the same but for rounding. */
  List<Long> likeness() {
    double size = deformation.x().length();
    return DoubleStream.concat(
            DoubleStream.of(Math.log(size)),
            Arrays.stream(deformation.rows()).map(entry -> entry / size))
        .mapToObj(entry -> Math.round(entry / SAME))
        .toList();
  }

  ShapeData deform(ShapeData shape) {
    return shape.isMesh()
        ? ShapeData.of(shape.mesh().transformed(deformation))
        : shape.inspect(brep -> ShapeData.of(Transforms.copied(brep, deformation.rows())));
  }
}
