package io.scenelog.geometry.modelling;

import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import java.util.List;
import java.util.Optional;

/** The union of a pattern's copies. A boolean with it takes the copies one by one instead. */
public record Copies(String name, Operation union) implements Operation {
  /** The copies of a pattern where they lie, or else the shape alone. */
  public static List<LazyShape> in(LazyShape shape) {
    return shape.node().operation() instanceof Copies
        ? shape.node().inputs().stream().map(copy -> copy.moved(shape.placement())).toList()
        : List.of(shape);
  }

  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    return union.build(scope, inputs);
  }

  @Override
  public String hint() {
    return union.hint();
  }

  @Override
  public Optional<Operation> fallback() {
    return union.fallback().map(other -> new Copies(name, other));
  }
}
