package io.scenelog.geometry.graph;

import io.scenelog.contracts.manifest.Shape;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Descent;
import io.scenelog.geometry.kernel.Scope;
import io.scenelog.geometry.kernel.Trail;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries descents over one operation. A recipe that reads no body pays nothing for it. */
final class Heritage {
  private final List<Built> heirs = new ArrayList<>();
  private final @Nullable Trail trail;

  /** Starts to follow the inputs, which the operation must not have touched yet. */
  Heritage(Scope scope, Operation operation, List<Built> inputs, List<Brep> shapes) {
    var followed = new ArrayList<Brep>();
    for (int i = 0; i < inputs.size(); i++) {
      if (!inputs.get(i).descents().isEmpty()) {
        heirs.add(inputs.get(i));
        followed.add(shapes.get(i));
      }
    }
    trail = followed.isEmpty() || operation.keepsElements() ? null : new Trail(scope, followed);
  }

  /** Where a shape went in twice, the first counts. */
  Map<Shape, Descent> of(Brep result) {
    List<Descent> steps =
        trail == null ? Collections.nCopies(heirs.size(), Descent.UNCHANGED) : trail.to(result);
    var descents = new HashMap<Shape, Descent>();
    for (int i = 0; i < heirs.size(); i++) {
      Descent step = steps.get(i);
      heirs
          .get(i)
          .descents()
          .forEach((from, soFar) -> descents.computeIfAbsent(from, _ -> soFar.then(step)));
    }
    return descents;
  }
}
