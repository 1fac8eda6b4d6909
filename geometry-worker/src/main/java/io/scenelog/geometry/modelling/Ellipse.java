package io.scenelog.geometry.modelling;

import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;

/** A circle or an ellipse about the origin. */
public record Ellipse(double xRadius, double yRadius) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return Profiles.ellipse(scope, xRadius, yRadius);
  }

  @Override
  public String name() {
    return "ellipse";
  }

  @Override
  public Nature makes(Nature first) {
    return Nature.PROFILE;
  }

  @Override
  public boolean keepsValid() {
    return true;
  }
}
