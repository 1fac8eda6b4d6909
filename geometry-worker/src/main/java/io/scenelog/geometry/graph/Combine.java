package io.scenelog.geometry.graph;

import io.scenelog.geometry.kernel.Booleans;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A boolean of the first input with the others. */
public record Combine(Booleans.Kind kind, boolean mergeFaces) implements Operation {
  public Combine(Booleans.Kind kind) {
    this(kind, true);
  }

  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    List<Brep> tools = inputs.subList(1, inputs.size());
    return mergeFaces
        ? Booleans.combineAndMerge(kind, inputs.getFirst(), tools)
        : Booleans.combine(kind, inputs.getFirst(), tools);
  }

  @Override
  public String name() {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public String hint() {
    return "Shapes that only just touch are the usual cause: let them overlap a little.";
  }

  @Override
  public boolean merges() {
    return kind != Booleans.Kind.INTERSECT;
  }

  /** Merging can break faces that wrap around a seam. A valid shape with more faces is better. */
  @Override
  public Optional<Operation> fallback() {
    return mergeFaces ? Optional.of(new Combine(kind, false)) : Optional.empty();
  }
}
