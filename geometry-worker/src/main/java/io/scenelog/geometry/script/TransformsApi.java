package io.scenelog.geometry.script;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Booleans;
import io.scenelog.geometry.modelling.Copies;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moving, scaling, mirroring and patterns. */
final class TransformsApi {
  /** The sine of the angle within which a direction counts as lying along another. */
  private static final double ALONG = 1e-9;

  private TransformsApi() {}

  static void declare(Api api) {
    declareMoves(api, LazyShape.class, LazyShape::moved);
    api.method(LazyShape.class, "scale(factor, origin)", TransformsApi::scale);
    api.method(
        LazyShape.class,
        "mirror(normal, origin)",
        (shape, call) ->
            Sizing.mirrored(
                shape,
                call.argument(0, "normal").normal(),
                call.argument(1, "origin").pointOrOrigin(),
                call.line()));
    api.method(LazyShape.class, "linearPattern(step, count)", TransformsApi::linearPattern);
    api.method(
        LazyShape.class,
        "circularPattern(count, axis, degrees, origin)",
        TransformsApi::circularPattern);
  }

  /** Gives shapes, or paths, the methods that move them rigidly. */
  static <T> void declareMoves(Api api, Class<T> type, BiFunction<T, Placement, T> move) {
    api.method(
        type,
        "translate(vector)",
        (self, call) ->
            move.apply(self, Placement.translation(call.argument(0, "vector").point())));
    api.method(type, "rotate(axis, degrees, origin)", (self, call) -> move.apply(self, turn(call)));
    api.method(
        type, "place(plane)", (self, call) -> move.apply(self, plane(call.argument(0, "plane"))));
  }

  /** A frame whose X is level unless it is given, so that text on a wall stands upright. */
  static Placement frame(Vec3 origin, Vec3 normal, @Nullable Vec3 xDirection) {
    Vec3 level = Vec3.Z.cross(normal);
    Vec3 wanted = xDirection != null ? xDirection : level.length() < ALONG ? Vec3.X : level;
    Vec3 y = normal.cross(wanted.unit());
    Refusal.check(y.length() > ALONG, "xDirection cannot lie along the normal.");
    return new Placement(y.unit().cross(normal), y.unit(), normal, origin);
  }

  /** CadQuery gives the axis as two points, and the angle last. */
  private static Placement turn(ScriptCall call) {
    if (call.argument(1, "degrees").isList()) {
      Vec3 from = call.argument(0, "start").point();
      return Placement.rotation(
          call.argument(1, "end").point().minus(from), call.argument(2, "degrees").number(), from);
    }
    return Placement.rotation(
        call.argument(0, "axis").direction(),
        call.argument(1, "degrees").number(),
        call.argument(2, "origin").pointOrOrigin());
  }

  private static Placement plane(Argument plane) {
    if (plane.isText()) {
      return frame(Vec3.ZERO, plane.normal(), null);
    }
    if (plane.isList()) {
      List<Argument> faces = plane.items();
      Refusal.check(
          faces.size() == 1,
          "it needs one face, but got %d. Pick one, as in faces[0].",
          faces.size());
      return plane(faces.getFirst());
    }
    boolean face = plane.field("centroid").given();
    if (!face) {
      plane.withFields("origin", "normal", "xDirection");
    }
    Refusal.check(
        !face || plane.field("normal").given(),
        "only a flat face is a plane. For a curved one, give {origin, normal}.");
    return frame(
        plane.field(face ? "centroid" : "origin").pointOrOrigin(),
        plane.field("normal").optional().map(Argument::direction).orElse(Vec3.Z),
        plane.field("xDirection").optional().map(Argument::direction).orElse(null));
  }

  private static LazyShape scale(LazyShape shape, ScriptCall call) {
    Argument factor = call.argument(0, "factor");
    Vec3 origin = call.argument(1, "origin").pointOrOrigin();
    if (!factor.isList()) {
      return Sizing.evenly(shape, factor.size(), origin, call.line());
    }
    double[] by = factor.items().stream().mapToDouble(Argument::size).toArray();
    Vec3 factors = by.length == 2 ? new Vec3(by[0], by[1], 1) : factor.point();
    return Arrays.stream(factors.toArray()).distinct().count() == 1
        ? Sizing.evenly(shape, factors.x(), origin, call.line())
        : Sizing.unevenly(shape, factors, origin, call.line());
  }

  private static LazyShape linearPattern(LazyShape shape, ScriptCall call) {
    int stepAt = call.argument(1, "count").isList() ? 1 : 0;
    Vec3 step = call.argument(stepAt, "step").point();
    int count = call.argument(1 - stepAt, "count").count(Limits.PATTERN_COPIES);
    Refusal.check(step.length() > 0 || count == 1, "step cannot be [0, 0, 0].");
    return pattern("linearPattern", shape, count, i -> Placement.translation(step.times(i)), call);
  }

  private static LazyShape circularPattern(LazyShape shape, ScriptCall call) {
    Argument first = call.argument(0, "count");
    int countAt = first.isList() || first.isText() ? 1 : 0;
    int count = call.argument(countAt, "count").count(Limits.PATTERN_COPIES);
    Vec3 axis =
        call.argument(1 - countAt, "axis").optional().map(Argument::direction).orElse(Vec3.Z);
    double degrees = call.argument(2, "degrees").numberOr(360);
    Vec3 origin = call.argument(3, "origin").pointOrOrigin();
    Refusal.check(
        degrees != 0 && Math.abs(degrees) <= 360, "degrees runs from -360 to 360, and is not 0.");
    double step = degrees / (Math.abs(degrees) == 360 ? count : Math.max(1, count - 1));
    return pattern(
        "circularPattern", shape, count, i -> Placement.rotation(axis, step * i, origin), call);
  }

  private static LazyShape pattern(
      String name, LazyShape shape, int count, IntFunction<Placement> motion, ScriptCall call) {
    List<LazyShape> pieces = Copies.in(shape);
    Refusal.check(
        (long) pieces.size() * count <= Limits.PATTERN_COPIES,
        "a pattern has at most %,d copies in all.",
        Limits.PATTERN_COPIES);
    List<LazyShape> copies =
        IntStream.range(0, count)
            .mapToObj(motion)
            .flatMap(each -> pieces.stream().map(piece -> piece.moved(each)))
            .toList();
    Operation union = BooleansApi.operation(Booleans.Kind.UNION, shape, copies);
    return count == 1
        ? shape
        : call.derive(copies.getFirst(), new Copies(name, union), copies.subList(1, copies.size()));
  }
}
