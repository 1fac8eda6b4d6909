package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Placement;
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

  /** Carries faces round the outline of a profile, from where they stand. */
  public static Brep frame(Brep faces, Brep around) {
    return faces.scope().adopt(makeFrame(faces.handle(), around.handle()));
  }

  /** Where {@link #frame} starts on a profile, with X pointing out of it and Y along its normal. */
  public static Placement startOn(Brep around) {
    double[] start = rimStart(around.handle());
    Vec3 outward = Vec3.at(start, 3).cross(Vec3.Z);
    return new Placement(outward, Vec3.Z, outward.cross(Vec3.Z), Vec3.at(start, 0));
  }

  public static Brep loft(List<Brep> sections, boolean ruled) {
    return sections.getFirst().scope().adopt(makeLoft(Brep.handles(sections), ruled));
  }

  private static native long makePrism(long profile, double height, double taperRadians);

  private static native long makeRevolution(long profile, double[] line, double radians);

  private static native long makeScrew(long profile, double radians, double rise);

  private static native long makePipe(long profile, double[] outline);

  private static native long makeFrame(long profile, long around);

  private static native double[] rimStart(long profile);

  private static native long makeLoft(long[] profiles, boolean ruled);
}
