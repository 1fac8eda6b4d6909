package io.scenelog.geometry.graph;

import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Transforms;
import java.util.List;

/** Scales about the origin, with a factor for each axis. A negative one mirrors. */
public record Scale(Vec3 factors) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    double[] rows = {factors.x(), 0, 0, 0, 0, factors.y(), 0, 0, 0, 0, factors.z(), 0};
    return even()
        ? Transforms.copied(inputs.getFirst(), rows)
        : Transforms.distorted(inputs.getFirst(), rows);
  }

  @Override
  public String name() {
    return "scale";
  }

  @Override
  public boolean keepsValid() {
    return even() && Math.abs(factors.x()) == 1;
  }

  private boolean even() {
    return Math.abs(factors.x()) == Math.abs(factors.y())
        && Math.abs(factors.x()) == Math.abs(factors.z());
  }
}
