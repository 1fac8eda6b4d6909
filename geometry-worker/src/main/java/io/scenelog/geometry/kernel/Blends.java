package io.scenelog.geometry.kernel;

/** Fillets, chamfers and shells. */
public final class Blends {
  private Blends() {}

  /** Rounds or bevels sharp edges. */
  public static Brep blended(Brep shape, int[] edges, double size, boolean round) {
    return shape.scope().adopt(blend(shape.handle(), edges, size, round));
  }

  /**
   * Hollows inward, and leaves the faces open.
   *
   * @param sharp whether inner walls are extended until they meet, or joined by arcs
   */
  public static Brep hollowed(Brep shape, int[] faces, double thickness, boolean sharp) {
    return shape.scope().adopt(hollow(shape.handle(), faces, thickness, sharp));
  }

  private static native long blend(long shape, int[] edges, double size, boolean round);

  private static native long hollow(long shape, int[] faces, double thickness, boolean sharp);
}
