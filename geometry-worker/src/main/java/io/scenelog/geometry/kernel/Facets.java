package io.scenelog.geometry.kernel;

import java.util.List;

/** Shapes made of triangles. */
public final class Facets {
  private Facets() {}

  /** A flat face for each triangle, in order. None may be collapsed. */
  public static Brep shell(Scope scope, double[] positions, int[] triangles) {
    return scope.adopt(makeShell(positions, triangles));
  }

  /** The outer shell comes first, and then those of the cavities. */
  public static Brep solid(Scope scope, List<Brep> shells) {
    return scope.adopt(makeSolid(Brep.handles(shells)));
  }

  public static Brep compound(Scope scope, List<Brep> shapes) {
    return scope.adopt(makeCompound(Brep.handles(shapes)));
  }

  /** One face that has triangles and no surface. It can only be written to a file. */
  public static Brep tessellated(Scope scope, double[] positions, int[] triangles) {
    return scope.adopt(makeTessellated(positions, triangles));
  }

  private static native long makeShell(double[] positions, int[] triangles);

  private static native long makeSolid(long[] shells);

  private static native long makeCompound(long[] shapes);

  private static native long makeTessellated(double[] positions, int[] triangles);
}
