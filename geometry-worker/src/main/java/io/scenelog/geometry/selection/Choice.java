package io.scenelog.geometry.selection;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.kernel.Brep;
import io.scenelog.geometry.kernel.Topology;
import java.util.List;

/** Some elements of an operation's input. It is a record, and part of the operation's hash. */
public sealed interface Choice {
  /** Those chosen among all the elements of a kind, in the shape's own coordinates. */
  List<Feature> among(List<Feature> all, String operation);

  default int[] indices(Brep shape, ElementKind kind, String operation) {
    return among(Topology.describe(shape, kind), operation).stream()
        .mapToInt(Feature::index)
        .toArray();
  }

  /** Every element, but for the edges of no length at the poles of a sphere or a cone. */
  record All() implements Choice {
    @Override
    public List<Feature> among(List<Feature> all, String operation) {
      return Selector.where(each -> each.kind() != ElementKind.EDGE || each.size() > 0).among(all);
    }
  }

  /** Those that a selector picks when the shape lies at a placement. */
  record Matching(String selector, Placement placement) implements Choice {
    @Override
    public List<Feature> among(List<Feature> all, String operation) {
      List<Feature> placed =
          new All().among(all, operation).stream().map(each -> each.moved(placement)).toList();
      List<Feature> found = Selector.parse(selector).among(placed);
      Refusal.check(
          !found.isEmpty(),
          "%s: the selector '%s' selects nothing. Log the shape's faces() or edges() to see what it has.",
          operation,
          selector);
      return found.stream().map(each -> all.get(each.index())).toList();
    }
  }

  record Listed(List<Integer> chosen) implements Choice {
    @Override
    public List<Feature> among(List<Feature> all, String operation) {
      return chosen.stream().map(all::get).toList();
    }
  }
}
