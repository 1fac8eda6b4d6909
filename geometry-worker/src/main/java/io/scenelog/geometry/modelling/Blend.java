package io.scenelog.geometry.modelling;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Blends;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Topology;
import io.scenelog.geometry.selection.Choice;
import java.util.List;

/** A fillet or a chamfer: on the edges of a solid, or the corners of a profile. */
public record Blend(boolean round, double size, Choice choice, boolean profile)
    implements Operation {
  @Override
  public Brep build(Scope scope, List<Brep> inputs) {
    Brep shape = inputs.getFirst();
    if (profile) {
      return Profiles.blended(
          shape, choice.indices(shape, ElementKind.VERTEX, name()), size, round);
    }
    // A selector also picks seams and smooth edges, which users do not see and OCCT cannot blend.
    int[] sharp =
        choice.among(Topology.describe(shape, ElementKind.EDGE), name()).stream()
            .filter(edge -> edge.concave() != null)
            .mapToInt(Feature::index)
            .toArray();
    Refusal.check(
        sharp.length > 0, "%s: none of the chosen edges is sharp. Choose other edges.", name());
    return Blends.blended(shape, sharp, size, round);
  }

  @Override
  public String name() {
    return round ? "fillet" : "chamfer";
  }

  @Override
  public String hint() {
    return "Try a size below %s, or fewer edges. It must be less than the width of each neighbour, and half of one that is blended on both sides."
        .formatted(size);
  }
}
