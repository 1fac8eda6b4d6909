package io.scenelog.geometry.kernel;

/** The five basic solids. The round ones have Z as their axis. */
public final class Primitives {
  private Primitives() {}

  public static Brep box(Scope scope, double x, double y, double z) {
    return scope.adopt(makeBox(x, y, z));
  }

  public static Brep cylinder(Scope scope, double radius, double height) {
    return scope.adopt(makeCylinder(radius, height));
  }

  public static Brep sphere(Scope scope, double radius) {
    return scope.adopt(makeSphere(radius));
  }

  public static Brep cone(Scope scope, double baseRadius, double topRadius, double height) {
    return scope.adopt(makeCone(baseRadius, topRadius, height));
  }

  public static Brep torus(Scope scope, double ringRadius, double tubeRadius) {
    return scope.adopt(makeTorus(ringRadius, tubeRadius));
  }

  private static native long makeBox(double x, double y, double z);

  private static native long makeCylinder(double radius, double height);

  private static native long makeSphere(double radius);

  private static native long makeCone(double base, double top, double height);

  private static native long makeTorus(double ring, double tube);
}
