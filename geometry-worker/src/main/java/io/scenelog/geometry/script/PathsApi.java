package io.scenelog.geometry.script;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.kernel.Outline;
import io.scenelog.geometry.kernel.Outline.Curve;
import io.scenelog.geometry.kernel.Profiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sketches, which close into profiles or stay open as paths, and the helix. */
final class PathsApi {
  /** The sine of the angle within which three points lie on a line. */
  private static final double STRAIGHT = 1e-7;

  private PathsApi() {}

  static void declare(Api api) {
    api.function("sketch(start)", call -> Outline.from(call.argument(0, "start").pointOrOrigin()));
    api.method(Outline.class, "lineTo(point, y)", PathsApi::lineTo);
    api.method(Outline.class, "arcTo(through, end)", PathsApi::arcTo);
    api.method(Outline.class, "splineTo(...points)", PathsApi::splineTo);
    api.method(Outline.class, "fillet(radius)", PathsApi::fillet);
    api.method(Outline.class, "close()", (path, call) -> ProfilesApi.region("close", path, call));
    TransformsApi.declareMoves(api, Outline.class, Outline::moved);
    api.function("helix(radius, pitch, height, options)", PathsApi::helix);
    TransformsApi.declareMoves(api, Helix.class, Helix::moved);
  }

  private static Outline lineTo(Outline path, ScriptCall call) {
    return path.lineTo(
        call.argument(1, "y").given()
            ? new Vec3(call.argument(0, "x").number(), call.argument(1, "y").number(), 0)
            : call.argument(0, "point").point());
  }

  private static Outline arcTo(Outline path, ScriptCall call) {
    Vec3 first = call.argument(0, "point").point();
    Argument second = call.argument(1, "end");
    if (second.isList()) {
      return arc(path, first, second.point());
    }
    Vec3 chord = first.minus(path.end());
    Refusal.check(chord.length() > Outline.SAME_POINT, "an arc cannot end where it starts.");
    if (second.given()) {
      return arc(path, middleAtRadius(path.end(), chord, second.number()), first);
    }
    Refusal.check(
        !path.segments().isEmpty(),
        "the first arc has nothing to be tangent to. Give a point on it, or its radius.");
    return arc(path, middleOfTangent(path.end(), chord, Profiles.tangents(path).getLast()), first);
  }

  private static Outline arc(Outline path, Vec3 through, Vec3 end) {
    Vec3 a = through.minus(path.end());
    Vec3 b = end.minus(path.end());
    Refusal.check(
        a.cross(b).length() > STRAIGHT * a.length() * b.length(),
        "the arc's three points lie on a line. Use lineTo, or two arcs for a full circle.");
    return path.plus(Curve.ARC, List.of(through, end));
  }

  /** A positive radius turns left, as seen from +Z. */
  private static Vec3 middleAtRadius(Vec3 start, Vec3 chord, double radius) {
    double half = chord.length() / 2;
    Refusal.check(
        Math.abs(radius) > half - Outline.SAME_POINT,
        "the radius must be at least %s to reach that point.",
        half);
    Refusal.check(chord.z() == 0, "an arc by its radius is level. Give a point on it instead.");
    double bulge = Math.abs(radius) - Math.sqrt(Math.max(0, radius * radius - half * half));
    return start
        .plus(chord.times(0.5))
        .plus(chord.unit().cross(Vec3.Z).times(Math.copySign(bulge, radius)));
  }

  /** The chord to an arc's middle halves the angle between its tangent and its whole chord. */
  private static Vec3 middleOfTangent(Vec3 start, Vec3 chord, Vec3 tangent) {
    Vec3 way = tangent.plus(chord.unit()).unit();
    return start.plus(way.times(chord.length() / 2 / way.dot(chord.unit())));
  }

  private static Outline splineTo(Outline path, ScriptCall call) {
    Argument first = call.argument(0, "points");
    boolean oneList = first.items().stream().allMatch(Argument::isList);
    List<Vec3> given =
        oneList
            ? first.points()
            : call.arguments().stream().map(point -> new Argument("point", point).point()).toList();
    var points = new ArrayList<Vec3>();
    for (Vec3 point : given) {
      if (point.distance(points.isEmpty() ? path.end() : points.getLast()) > Outline.SAME_POINT) {
        points.add(point);
      }
    }
    Refusal.check(!points.isEmpty(), "a spline needs a point other than its start.");
    return points.size() == 1 ? path.lineTo(points.getFirst()) : path.plus(Curve.SPLINE, points);
  }

  /** Rounds each corner between two lines. */
  private static Outline fillet(Outline path, ScriptCall call) {
    double radius = call.argument(0, "radius").size();
    List<Outline.Segment> segments = path.segments();
    Outline rounded = Outline.from(path.start());
    for (int i = 0; i < segments.size(); i++) {
      Outline.Segment segment = segments.get(i);
      Vec3 end = segment.points().getLast();
      if (segment.curve() != Curve.LINE) {
        rounded = rounded.plus(segment.curve(), segment.points());
      } else if (i + 1 < segments.size() && segments.get(i + 1).curve() == Curve.LINE) {
        rounded = roundCorner(rounded, end, segments.get(i + 1).points().getLast(), radius);
      } else {
        rounded = rounded.lineTo(end);
      }
    }
    return rounded;
  }

  private static Outline roundCorner(Outline path, Vec3 corner, Vec3 next, double radius) {
    Vec3 in = corner.minus(path.end()).unit();
    Vec3 out = next.minus(corner).unit();
    if (in.cross(out).length() < STRAIGHT) {
      return path.lineTo(corner);
    }
    double setBack = radius * in.cross(out).length() / (1 + in.dot(out));
    Refusal.check(
        setBack < Math.min(corner.distance(path.end()), corner.distance(next)) + Outline.SAME_POINT,
        "the radius does not fit the corner at %s.",
        Json.text(corner));
    Vec3 from = corner.minus(in.times(setBack));
    Vec3 to = corner.plus(out.times(setBack));
    return arc(path.lineTo(from), middleOfTangent(from, to.minus(from), in), to);
  }

  private static Helix helix(ScriptCall call) {
    boolean named = call.arguments().size() == 1;
    Argument options =
        named
            ? call.options(0, "radius", "pitch", "height", "leftHanded")
            : call.options(3, "leftHanded");
    List<String> names = List.of("radius", "pitch", "height");
    double[] sizes = new double[names.size()];
    Arrays.setAll(
        sizes, i -> (named ? options.field(names.get(i)) : call.argument(i, names.get(i))).size());
    double turns = sizes[2] / sizes[1];
    Refusal.check(turns <= Limits.TURNS, "a helix has at most %d turns.", Limits.TURNS);
    double hand = options.field("leftHanded").flag() ? -1 : 1;
    return new Helix(sizes[0], sizes[1], hand * 360 * turns, Placement.IDENTITY);
  }
}
