package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Vec3;
import java.util.List;

/** Solids from profiles. Angles are in degrees. */
public final class Sweeps {
  private Sweeps() {}

  /** Along Z, with sides that lean inward by the taper. */
  public static Brep prism(Brep profile, double height, double taper) {
    return profile.scope().adopt(makePrism(profile.handle(), height, Math.toRadians(taper)));
  }

  public static Brep revolution(Brep profile, Vec3 origin, Vec3 axis, double degrees) {
    double[] line = {origin.x(), origin.y(), origin.z(), axis.x(), axis.y(), axis.z()};
    return profile.scope().adopt(makeRevolution(profile.handle(), line, Math.toRadians(degrees)));
  }

  /** Turns faces about Z while they rise along it. */
  public static Brep screw(Brep faces, double degrees, double rise) {
    return faces.scope().adopt(makeScrew(faces.handle(), Math.toRadians(degrees), rise));
  }

  /** Carries faces along a path, from where they stand. */
  public static Brep pipe(Brep faces, Outline path) {
    return faces.scope().adopt(makePipe(faces.handle(), path.numbers()));
  }

  public static Brep loft(List<Brep> sections, boolean ruled) {
    return sections.getFirst().scope().adopt(makeLoft(Brep.handles(sections), ruled));
  }

  private static native long makePrism(long profile, double height, double taperRadians);

  private static native long makeRevolution(long profile, double[] line, double radians);

  private static native long makeScrew(long profile, double radians, double rise);

  private static native long makePipe(long profile, double[] outline);

  private static native long makeLoft(long[] profiles, boolean ruled);
}
