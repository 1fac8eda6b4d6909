package io.scenelog.geometry.kernel;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.Target;

/** The faces, edges and vertices of a shape. */
public final class Topology {
  private Topology() {}

  /** One element as a shape of its own. */
  @SuppressWarnings("EnumOrdinal") // The bridge lists the kinds in this order.
  public static Brep element(Brep shape, Element element) {
    long found = find(shape.handle(), element.kind().ordinal(), element.index());
    if (found == 0) {
      throw new Refusal(
          ErrorCode.NOT_FOUND,
          "The body has no %s with that number. Take ids from select_topology.",
          element.kind().word());
    }
    return shape.scope().adopt(found);
  }

  /** A target in the scene's coordinates, given its body's shape in its own. */
  public static Brep target(Brep own, Target target) {
    Brep placed = Transforms.located(own, target.geometry().placement());
    return target.element() == null ? placed : element(placed, target.element());
  }

  private static native long find(long shape, int kind, int index);
}
