package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Vec3;

/** Edits a solid by its faces. */
public final class FaceEdits {
  private FaceEdits() {}

  /** Takes faces away, and extends their neighbours over the gap. */
  public static Brep removed(Brep shape, int[] faces) {
    return shape.scope().adopt(remove(shape.handle(), faces));
  }

  /** Moves the hole or boss that the faces bound, or pushes flat faces in or out. */
  public static Brep moved(Brep shape, int[] faces, Vec3 by, boolean mergeFaces) {
    return shape.scope().adopt(move(shape.handle(), faces, by.x(), by.y(), by.z(), mergeFaces));
  }

  private static native long remove(long shape, int[] faces);

  private static native long move(
      long shape, int[] faces, double x, double y, double z, boolean merge);
}
