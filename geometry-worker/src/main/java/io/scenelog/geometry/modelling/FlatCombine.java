package io.scenelog.geometry.modelling;

import io.scenelog.geometry.graph.Combine;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Booleans;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;

/** A boolean of profiles in one plane, some of which may lie face down. */
public record FlatCombine(Booleans.Kind kind) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return new Combine(kind).build(scope, inputs.stream().map(Profiles::flattened).toList());
  }

  @Override
  public String name() {
    return new Combine(kind).name();
  }

  @Override
  public String hint() {
    return new Combine(kind).hint();
  }

  @Override
  public boolean merges() {
    return new Combine(kind).merges();
  }
}
