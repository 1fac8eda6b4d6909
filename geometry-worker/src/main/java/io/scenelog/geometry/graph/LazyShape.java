package io.scenelog.geometry.graph;

import io.scenelog.contracts.space.Placement;
import io.scenelog.geometry.shape.ShapeData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * A recipe for a shape, and where that shape lies. Moving it changes only the placement, so copies
 * share one node, and in the end one blob.
 */
public record LazyShape(Node node, Placement placement) {
  /** The result of an operation that works in the scene's coordinates. */
  public static LazyShape of(Operation operation, List<LazyShape> inputs, IntSupplier line) {
    return new LazyShape(new Node(operation, inputs, line), Placement.IDENTITY);
  }

  /**
   * The result of an operation that works in this shape's own coordinates. It gets this shape as
   * its first input, and then the others as they lie relative to it.
   */
  public LazyShape derive(Operation operation, List<LazyShape> others, IntSupplier line) {
    Placement back = placement.inverse();
    var inputs = new ArrayList<>(List.of(at(Placement.IDENTITY)));
    others.forEach(other -> inputs.add(other.moved(back)));
    return of(operation, inputs, line).at(placement);
  }

  /** A shape that is already built. */
  public static LazyShape given(ShapeData data) {
    return of(new Given(data.shape(), data), List.of(), () -> 1);
  }

  public Nature nature() {
    return node.nature();
  }

  public LazyShape moved(Placement motion) {
    return at(placement.then(motion));
  }

  public LazyShape at(Placement place) {
    return new LazyShape(node, place);
  }

  boolean inPlace() {
    return Arrays.equals(placement.rows(), Placement.IDENTITY.rows());
  }

  /** A run ends where the script has looked at the shape, since going on from there is cheaper. */
  boolean isOpenRunOf(Operation operation) {
    return node.operation().equals(operation) && !node.observed() && inPlace();
  }
}
