package io.scenelog.geometry.kernel;

import io.scenelog.contracts.space.Vec3;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Faces on the XY plane that look along +Z. */
public final class Profiles {
  private Profiles() {}

  /** The inside of a closed outline, whichever way round it runs. */
  public static Brep region(Scope scope, Outline outline) {
    return scope.adopt(makeRegion(outline.numbers()));
  }

  public static Brep ellipse(Scope scope, double xRadius, double yRadius) {
    return scope.adopt(makeEllipse(xRadius, yRadius));
  }

  /**
   * Lines of text in a TrueType font.
   *
   * @param across the share of each line that lies left of the origin
   * @param up the share of the block's height that lies below it
   */
  public static Brep text(
      Scope scope, Path font, String text, double size, double across, double up) {
    byte[] path = font.toString().getBytes(StandardCharsets.UTF_8);
    return scope.adopt(makeText(path, text.codePoints().toArray(), size, across, up));
  }

  /** Makes a profile of faces that lie in the XY plane, whatever their surfaces. */
  public static Brep flattened(Brep faces) {
    return faces.scope().adopt(flatten(faces.handle()));
  }

  public static Brep offset(Brep profile, double distance, boolean sharp) {
    return profile.scope().adopt(makeOffset(profile.handle(), distance, sharp));
  }

  /** Rounds or bevels those of the vertices that are corners. */
  public static Brep blended(Brep profile, int[] vertices, double size, boolean round) {
    return profile.scope().adopt(blend(profile.handle(), vertices, size, round));
  }

  /** The directions in which an outline starts and ends. */
  public static List<Vec3> tangents(Outline outline) {
    try (var _ = new Scope()) {
      double[] both = endTangents(outline.numbers());
      return List.of(Vec3.at(both, 0), Vec3.at(both, 3));
    }
  }

  private static native long makeRegion(double[] outline);

  private static native long makeEllipse(double x, double y);

  private static native long makeText(
      byte[] font, int[] characters, double size, double across, double up);

  private static native long flatten(long shape);

  private static native long makeOffset(long shape, double by, boolean sharp);

  private static native long blend(long shape, int[] vertices, double size, boolean round);

  private static native double[] endTangents(double[] outline);
}
