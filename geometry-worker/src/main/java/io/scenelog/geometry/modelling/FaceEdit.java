package io.scenelog.geometry.modelling;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.FaceEdits;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.selection.Choice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes faces away, or moves them.
 *
 * @param by null to take them away
 */
public record FaceEdit(Choice faces, @Nullable Vec3 by) implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    Brep shape = inputs.getFirst();
    int[] chosen = faces.indices(shape, ElementKind.FACE, name());
    return by == null ? FaceEdits.removed(shape, chosen) : FaceEdits.moved(shape, chosen, by);
  }

  @Override
  public String name() {
    return by == null ? "removeFaces" : "moveFaces";
  }

  @Override
  public String hint() {
    return "Choose all the faces of one hole, boss or blend, its floor and fillets too, and no others.";
  }
}
