package io.scenelog.geometry.modelling;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.FaceEdits;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.selection.Choice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes faces away, or moves them.
 *
 * @param by null to take them away
 */
public record FaceEdit(Choice faces, @Nullable Vec3 by, boolean mergeFaces) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    Brep shape = inputs.getFirst();
    int[] chosen = faces.indices(shape, ElementKind.FACE, name());
    return by == null
        ? FaceEdits.removed(shape, chosen)
        : FaceEdits.moved(shape, chosen, by, mergeFaces);
  }

  @Override
  public String name() {
    return by == null ? "removeFaces" : "moveFaces";
  }

  /** As for a boolean, a valid shape with more faces is better than none. */
  @Override
  public Optional<Operation> fallback() {
    return mergeFaces ? Optional.of(new FaceEdit(faces, by, false)) : Optional.empty();
  }

  @Override
  public String hint() {
    return "Choose all the faces of one hole, boss or blend, its floor and fillets too, and no others.";
  }
}
