package io.scenelog.geometry.modelling;

import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;

/** Grows or shrinks a profile. */
public record Offset(double distance, boolean sharp) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return Profiles.offset(inputs.getFirst(), distance, sharp);
  }

  @Override
  public String name() {
    return "offset";
  }

  @Override
  public String hint() {
    return "Try a distance below half the profile's narrowest width.";
  }
}
