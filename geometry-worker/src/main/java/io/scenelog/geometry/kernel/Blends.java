package io.scenelog.geometry.kernel;

/** Fillets, chamfers and shells. */
public final class Blends {
  private Blends() {}

  /** Rounds or bevels sharp edges. */
  public static Brep blended(Brep shape, int[] edges, double size, boolean round) {
    return shape.successor(blend(shape.handle(), edges, size, round));
  }

  /** The ways to hollow a solid, each of which manages some that those before it do not. */
  public enum Hollowing {
    /** Inner walls are joined by arcs. */
    ROUND,
    /** Inner walls are extended until they meet. */
    SHARP,
    /** The hollow is made first, and the openings are cut afterwards. */
    CARVED
  }

  /** Hollows inward, and leaves the faces open. */
  public static Brep hollowed(Brep shape, int[] faces, double thickness, Hollowing way) {
    return shape
        .scope()
        .adopt(
            hollow(
                shape.handle(), faces, thickness, way == Hollowing.SHARP, way == Hollowing.CARVED));
  }

  private static native byte[] blend(long shape, int[] edges, double size, boolean round);

  private static native long hollow(
      long shape, int[] faces, double thickness, boolean sharp, boolean carve);
}
