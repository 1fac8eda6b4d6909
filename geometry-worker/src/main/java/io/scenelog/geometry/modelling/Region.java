package io.scenelog.geometry.modelling;

import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Outline;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;

/**
 * The profile within a closed outline.
 *
 * @param convex whether it is known not to cross itself
 */
public record Region(String name, Outline outline, boolean convex) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return Profiles.region(scope, outline);
  }

  @Override
  public Nature makes(Nature first) {
    return Nature.PROFILE;
  }

  @Override
  public boolean keepsValid() {
    return convex;
  }

  @Override
  public String hint() {
    return "An outline must enclose an area, and neither cross nor touch itself.";
  }
}
