package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Placement;

/** Moves and reshapes. Faces, edges and vertices keep their indices. */
public final class Transforms {
  private Transforms() {}

  /** The same geometry seen in another place, at no cost. */
  public static Brep located(Brep shape, Placement placement) {
    return shape.scope().adopt(locate(shape.handle(), placement.rows()));
  }

  /** A copy under a 3 by 4 matrix that keeps angles: it may move, mirror and scale evenly. */
  public static Brep copied(Brep shape, double[] rows) {
    return shape.scope().adopt(copy(shape.handle(), rows));
  }

  /** A copy under any 3 by 4 matrix. All its surfaces become splines. */
  public static Brep distorted(Brep shape, double[] rows) {
    return shape.scope().adopt(distort(shape.handle(), rows));
  }

  private static native long locate(long shape, double[] rows);

  private static native long copy(long shape, double[] rows);

  private static native long distort(long shape, double[] rows);
}
