package io.scenelog.geometry.script;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.kernel.Outline;
import io.scenelog.geometry.kernel.Profiles;
import io.scenelog.geometry.kernel.Sweeps;
import io.scenelog.geometry.modelling.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** From profiles to solids. */
final class SweepsApi {
  /** Millimetres, or the sine of an angle, within which a profile is where it was drawn. */
  private static final double UNMOVED = 1e-8;

  private static final double STEEPEST_TAPER = 89;

  private SweepsApi() {}

  static void declare(Api api) {
    api.method(LazyShape.class, "extrude(height, options)", SweepsApi::extrude);
    api.method(LazyShape.class, "revolve(axis, degrees, origin)", SweepsApi::revolve);
    api.method(LazyShape.class, "sweep(path)", SweepsApi::sweep);
    api.method(LazyShape.class, "loft(...profiles)", (first, call) -> loft(List.of(first), call));
    api.function("loft(...profiles)", call -> loft(List.of(), call));
  }

  private static LazyShape extrude(LazyShape profile, ScriptCall call) {
    Natures.requireProfile(profile);
    double height = call.argument(0, "height").length();
    Argument options = call.options(1, "taper", "twist", "centered");
    double taper = options.field("taper").numberOr(0);
    double twist = options.field("twist").numberOr(0);
    Refusal.check(taper == 0 || twist == 0, "give a taper or a twist, not both. A loft does both.");
    Refusal.check(Math.abs(taper) <= STEEPEST_TAPER, "taper runs from -89 to 89 degrees.");
    Refusal.check(
        Math.abs(twist) <= 360 * Limits.TURNS, "a twist has at most %d turns.", Limits.TURNS);
    var extrude = new Sweep.Extrude(height, taper, twist);
    Placement own = profile.placement();
    // A twist is about the Z axis on which the profile was drawn, even if it was moved off it.
    LazyShape solid =
        twist != 0 && liesLevel(profile)
            ? inFrame(Placement.translation(Vec3.Z.times(own.origin().z())), extrude, profile, call)
            : call.derive(profile, extrude, List.of());
    return options.field("centered").flag()
        ? solid.moved(Placement.translation(own.z().times(-height / 2)))
        : solid;
  }

  private static LazyShape revolve(LazyShape profile, ScriptCall call) {
    Natures.requireProfile(profile);
    int axisAt = call.argument(0, "axis").isNumber() ? 1 : 0;
    Vec3 axis =
        call.argument(axisAt, "axis")
            .optional()
            .map(Argument::direction)
            .orElse(profile.placement().y());
    double degrees = call.argument(1 - axisAt, "degrees").numberOr(360);
    Refusal.check(
        degrees != 0 && Math.abs(degrees) <= 360, "degrees runs from -360 to 360, and is not 0.");
    Placement back = profile.placement().inverse();
    var revolve =
        new Sweep.Revolve(
            back.point(call.argument(2, "origin").pointOrOrigin()),
            back.direction(axis).times(Math.signum(degrees)),
            Math.abs(degrees));
    return call.derive(profile, revolve, List.of());
  }

  private static LazyShape sweep(LazyShape profile, ScriptCall call) {
    Natures.requireProfile(profile);
    Argument path = call.argument(0, "path");
    Helix helix = path.as(Helix.class).orElse(null);
    if (helix != null) {
      var coil = new Sweep.Coil(helix.radius(), helix.pitch(), helix.degrees());
      return inFrame(helix.placement(), coil, atStart(profile, helix.start()), call);
    }
    LazyShape around = path.as(LazyShape.class).orElse(null);
    if (around != null && around.nature() == Nature.PROFILE) {
      Placement start = call.build(around).data().inspect(Sweeps::startOn).then(around.placement());
      return call.make(new Sweep.Frame(), atStart(profile, start), around);
    }
    Outline outline =
        path.isList()
            ? Outline.through(path.points())
            : path.as(Outline.class)
                .orElseThrow(
                    () -> path.mustBe("a helix, a sketch, a profile or an array of points"));
    Refusal.check(!outline.segments().isEmpty(), "the path has no length.");
    Vec3 tangent = Profiles.tangents(outline).getFirst();
    LazyShape section = atStart(profile, TransformsApi.frame(outline.start(), tangent, null));
    Refusal.check(
        Math.abs(section.placement().z().dot(tangent)) > UNMOVED,
        "the path starts along the profile's plane. Leave the profile on XY, and it is stood on the path.");
    return call.make(new Sweep.Pipe(outline), section);
  }

  /** A profile on XY is stood square on the start of its path. Any other is swept as it stands. */
  private static LazyShape atStart(LazyShape profile, Placement start) {
    Vec3 origin = profile.placement().origin();
    if (liesLevel(profile) && origin.distance(start.origin()) < UNMOVED) {
      return profile.moved(Placement.translation(origin.times(-1)).then(start));
    }
    return liesLevel(profile) && Math.abs(origin.z()) < UNMOVED ? profile.moved(start) : profile;
  }

  private static boolean liesLevel(LazyShape profile) {
    return profile.placement().z().distance(Vec3.Z) < UNMOVED;
  }

  private static LazyShape inFrame(
      Placement frame, Sweep sweep, LazyShape profile, ScriptCall call) {
    return call.make(sweep, profile.moved(frame.inverse())).moved(frame);
  }

  private static LazyShape loft(List<LazyShape> first, ScriptCall call) {
    var given = new ArrayList<>(call.spread("profiles"));
    boolean ruled =
        !given.isEmpty()
            && given.getLast().isObject()
            && given.removeLast().withFields("ruled").field("ruled").flag();
    List<LazyShape> sections =
        Stream.concat(first.stream(), given.stream().map(Argument::shape)).toList();
    sections.forEach(Natures::requireProfile);
    Refusal.check(sections.size() >= 2, "it needs at least two profiles.");
    for (int i = 1; i < sections.size(); i++) {
      Refusal.check(
          !BooleansApi.coplanar(sections.get(i - 1), sections.get(i)),
          "two profiles in a row lie in one plane. Move each to its height with translate.");
    }
    return call.derive(
        sections.getFirst(),
        new Sweep.Loft(ruled || sections.size() == 2),
        sections.subList(1, sections.size()));
  }
}
