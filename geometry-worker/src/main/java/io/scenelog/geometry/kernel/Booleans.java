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

  /** Also merges faces that come to lie on one surface. Plain holes and bosses are far quicker. */
  @SuppressWarnings("EnumOrdinal")
  public static Brep combineAndMerge(Kind kind, Brep base, List<Brep> tools) {
    return base.successor(applyAndMerge(kind.ordinal(), base.handle(), Brep.handles(tools)));
  }

  private static native long apply(int kind, long base, long[] tools);

  private static native byte[] applyAndMerge(int kind, long base, long[] tools);
}
