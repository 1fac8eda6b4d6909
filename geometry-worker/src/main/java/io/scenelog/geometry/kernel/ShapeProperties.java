package io.scenelog.geometry.kernel;

import io.scenelog.contracts.inspection.Metrics.TopologyCounts;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.contracts.space.Vec3;

/** What OCCT measures on one shape. */
public final class ShapeProperties {
  private ShapeProperties() {}

  /** Of its solids: the volume, its centre, and the rows of the inertia about that centre. */
  public static double[] volume(Brep shape) {
    return volumeMoments(shape.handle());
  }

  /** Of its faces: the area, its centre, and the rows of the inertia about that centre. */
  public static double[] area(Brep shape) {
    return areaMoments(shape.handle());
  }

  /** Tight: neither control points nor tolerances widen it. */
  public static Bounds bounds(Brep shape) {
    double[] corners = corners(shape.handle());
    return new Bounds(Vec3.at(corners, 0), Vec3.at(corners, 3));
  }

  public static TopologyCounts counts(Brep shape) {
    int[] counts = count(shape.handle());
    return new TopologyCounts(counts[0], counts[1], counts[2], counts[3]);
  }

  public static boolean valid(Brep shape) {
    return check(shape.handle());
  }

  private static native double[] volumeMoments(long shape);

  private static native double[] areaMoments(long shape);

  private static native double[] corners(long shape);

  private static native int[] count(long shape);

  private static native boolean check(long shape);
}
