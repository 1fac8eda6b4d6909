package io.scenelog.geometry.kernel;

import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What became of each face, edge and vertex of one shape in another.
 *
 * @param heirs for each element, its indices in the new shape. A kind that is left out is
 *     unchanged.
 */
public record Descent(Map<ElementKind, List<int[]>> heirs) {
  public static final Descent UNCHANGED = new Descent(Map.of());

  public IntStream of(Element element) {
    List<int[]> all = heirs.get(element.kind());
    if (all == null) {
      return IntStream.of(element.index());
    }
    return element.index() < all.size()
        ? IntStream.of(all.get(element.index()))
        : IntStream.empty();
  }

  /** This descent, and after it the next. */
  public Descent then(Descent next) {
    var both = new HashMap<>(next.heirs);
    heirs.forEach(
        (kind, all) -> both.put(kind, all.stream().map(each -> next.of(kind, each)).toList()));
    return new Descent(both);
  }

  private int[] of(ElementKind kind, int[] indices) {
    return IntStream.of(indices)
        .flatMap(index -> of(new Element(kind, index)))
        .distinct()
        .toArray();
  }
}
