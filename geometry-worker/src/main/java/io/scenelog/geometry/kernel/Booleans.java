package io.scenelog.geometry.kernel;

import java.util.List;

/** Boolean operations, on all cores. They may change their inputs. */
public final class Booleans {
  public enum Kind {
    CUT,
    UNION,
    INTERSECT
  }

  private Booleans() {}

  /** Combines a shape with all the tools together. The result may be empty. */
  @SuppressWarnings("EnumOrdinal") // The bridge lists its operations in this order.
  public static Brep combine(Kind kind, Brep base, List<Brep> tools) {
    return base.scope().adopt(apply(kind.ordinal(), base.handle(), Brep.handles(tools)));
  }

  /** Merges neighbouring faces that lie on one surface, and edges that lie on one curve. */
  public static Brep mergeFaces(Brep shape) {
    return shape.scope().adopt(unify(shape.handle()));
  }

  private static native long apply(int kind, long base, long[] tools);

  private static native long unify(long shape);
}
