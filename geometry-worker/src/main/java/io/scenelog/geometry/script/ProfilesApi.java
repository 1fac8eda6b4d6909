package io.scenelog.geometry.script;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.kernel.Outline;
import io.scenelog.geometry.modelling.Ellipse;
import io.scenelog.geometry.modelling.Lettering;
import io.scenelog.geometry.modelling.Offset;
import io.scenelog.geometry.modelling.Region;
import java.util.List;
import java.util.stream.IntStream;

/** Flat shapes on the XY plane. */
final class ProfilesApi {
  private ProfilesApi() {}

  static void declare(Api api) {
    api.function("rect(width, height)", ProfilesApi::rect);
    api.function(
        "circle(radius)",
        call -> {
          double radius = call.argument(0, "radius").size();
          return call.make(new Ellipse(radius, radius));
        });
    api.function(
        "ellipse(xRadius, yRadius)",
        call ->
            call.make(
                new Ellipse(
                    call.argument(0, "xRadius").size(), call.argument(1, "yRadius").size())));
    api.function("slot(length, width)", ProfilesApi::slot);
    api.function("polygon(points, diameter)", ProfilesApi::polygon);
    api.function("text(text, size, options)", ProfilesApi::text);
    api.method(LazyShape.class, "offset(distance, options)", ProfilesApi::offset);
  }

  /** The profile within an outline, which may lie at any one height. */
  static LazyShape region(String name, Outline open, ScriptCall call) {
    Outline outline = open.closed();
    double height = outline.start().z();
    Refusal.check(
        outline.segments().stream()
            .flatMap(segment -> segment.points().stream())
            .allMatch(point -> Math.abs(point.z() - height) < Outline.SAME_POINT),
        "a profile's points lie on XY, as [x, y]. Use place or rotate to stand it up.");
    Refusal.check(
        outline.segments().stream().mapToInt(segment -> segment.points().size()).sum() >= 3,
        "an outline needs at least three different points.");
    Placement lift = Placement.translation(Vec3.Z.times(height));
    return call.make(new Region(name, outline.moved(lift.inverse()), false)).moved(lift);
  }

  private static LazyShape rect(ScriptCall call) {
    double x = call.argument(0, "width").size() / 2;
    double y = call.argument(1, "height").size() / 2;
    List<Vec3> corners =
        List.of(new Vec3(-x, -y, 0), new Vec3(x, -y, 0), new Vec3(x, y, 0), new Vec3(-x, y, 0));
    return call.make(new Region("rect", Outline.through(corners).closed(), true));
  }

  private static LazyShape slot(ScriptCall call) {
    double end = call.argument(0, "length").size() / 2;
    double y = call.argument(1, "width").size() / 2;
    Refusal.check(end >= y, "length runs from tip to tip, so it is at least the width.");
    double x = end - y;
    Outline outline =
        Outline.from(new Vec3(-x, -y, 0))
            .lineTo(new Vec3(x, -y, 0))
            .plus(Outline.Curve.ARC, List.of(new Vec3(end, 0, 0), new Vec3(x, y, 0)))
            .lineTo(new Vec3(-x, y, 0))
            .plus(Outline.Curve.ARC, List.of(new Vec3(-end, 0, 0), new Vec3(-x, -y, 0)));
    return call.make(new Region("slot", outline, true));
  }

  private static LazyShape polygon(ScriptCall call) {
    Argument points = call.argument(0, "points");
    if (!call.argument(1, "diameter").given()) {
      return region("polygon", Outline.through(points.points()), call);
    }
    int sides = call.argument(0, "sides").count(Limits.PATTERN_COPIES);
    Refusal.check(sides >= 3, "a polygon has at least three sides.");
    Vec3 first = Vec3.X.times(call.argument(1, "diameter").size() / 2);
    List<Vec3> corners =
        IntStream.range(0, sides)
            .mapToObj(i -> Placement.rotation(Vec3.Z, 360.0 * i / sides, Vec3.ZERO).point(first))
            .toList();
    return call.make(new Region("polygon", Outline.through(corners).closed(), true));
  }

  private static LazyShape text(ScriptCall call) {
    String text =
        java.text.Normalizer.normalize(
                call.argument(0, "text").text(), java.text.Normalizer.Form.NFC)
            .replace("\r\n", "\n")
            .replace('\t', ' ');
    Refusal.check(
        !text.isBlank() && text.length() <= Limits.NAME_CHARACTERS,
        "text has 1 to %d characters, and is not blank.",
        Limits.NAME_CHARACTERS);
    Argument options = call.options(2, "halign", "valign");
    return call.make(
        new Lettering(
            text,
            call.argument(1, "size").size(),
            share(options.field("halign"), "left", "center", "right"),
            share(options.field("valign"), "bottom", "center", "top")));
  }

  private static double share(Argument alignment, String... names) {
    return alignment.optional().map(given -> given.oneOf(names) / 2.0).orElse(0.5);
  }

  private static LazyShape offset(LazyShape profile, ScriptCall call) {
    Natures.requireProfile(profile);
    double distance = call.argument(0, "distance").number();
    boolean sharp = call.options(1, "sharp").field("sharp").flag();
    return distance == 0 ? profile : call.derive(profile, new Offset(distance, sharp), List.of());
  }
}
