package io.scenelog.geometry.graph;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Transforms;
import java.util.Arrays;
import java.util.List;

/** Maps a shape by three axes through the origin, which may scale, mirror or shear it. */
public record Scale(Vec3 x, Vec3 y, Vec3 z, boolean profile) implements Operation {
  /** The same factor along each axis, but for its sign. */
  public static Scale even(double x, double others) {
    return new Scale(Vec3.X.times(x), Vec3.Y.times(others), Vec3.Z.times(others), false);
  }

  /** As a matrix, which unlike a true placement need not be rigid. */
  public Placement axes() {
    return new Placement(x, y, z, Vec3.ZERO);
  }

  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    if (keepsAngles()) {
      return Transforms.copied(inputs.getFirst(), axes().rows());
    }
    Brep distorted = Transforms.distorted(inputs.getFirst(), axes().rows());
    return profile ? Profiles.flattened(distorted) : distorted;
  }

  @Override
  public String name() {
    return "scale";
  }

  @Override
  public boolean keepsValid() {
    return keepsAngles() && x.length() == 1;
  }

  @Override
  public boolean keepsElements() {
    return true;
  }

  private boolean keepsAngles() {
    return Arrays.equals(axes().rows(), even(x.x(), Math.abs(x.x())).axes().rows());
  }
}
