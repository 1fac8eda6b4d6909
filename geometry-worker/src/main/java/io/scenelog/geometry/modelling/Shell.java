package io.scenelog.geometry.modelling;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Blends;
import io.scenelog.geometry.kernel.Blends.Hollowing;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.selection.Choice;
import java.util.List;
import java.util.Optional;

/** Hollows a solid inward. */
public record Shell(double thickness, Choice open, Hollowing way) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    Brep shape = inputs.getFirst();
    return Blends.hollowed(shape, open.indices(shape, ElementKind.FACE, name()), thickness, way);
  }

  @Override
  public String name() {
    return "shell";
  }

  @Override
  public String hint() {
    return "Keep walls thinner than the smallest fillet and than half the solid, or cut a smaller solid out of it.";
  }

  @Override
  public Optional<Operation> fallback() {
    return switch (way) {
      case ROUND -> Optional.of(new Shell(thickness, open, Hollowing.SHARP));
      case SHARP -> Optional.of(new Shell(thickness, open, Hollowing.CARVED));
      case CARVED -> Optional.empty();
    };
  }
}
