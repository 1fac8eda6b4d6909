package io.scenelog.geometry.script;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.Combine;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.graph.Operation;
import io.scenelog.geometry.kernel.Booleans;
import io.scenelog.geometry.modelling.Copies;
import io.scenelog.geometry.modelling.FlatCombine;
import java.util.List;
import java.util.function.IntSupplier;

/** Booleans. Each takes shapes, or arrays of them. */
final class BooleansApi {
  /** Millimetres, or the sine of an angle, within which two profiles lie in one plane. */
  private static final double COPLANAR = 1e-8;

  private BooleansApi() {}

  static void declare(Api api) {
    for (Booleans.Kind kind : Booleans.Kind.values()) {
      api.method(
          LazyShape.class,
          new Combine(kind).name() + "(...shapes)",
          (shape, call) -> combine(kind, shape, call));
    }
  }

  /** The boolean that suits the shapes, or a refusal that says why they do not go together. */
  static Operation operation(Booleans.Kind kind, LazyShape base, List<LazyShape> others) {
    boolean flat = base.nature() == Nature.PROFILE;
    Natures.requireExact(base);
    for (LazyShape other : others) {
      Natures.requireExact(other);
      Refusal.check(
          flat == (other.nature() == Nature.PROFILE),
          "a profile and a solid do not combine. Extrude the profile first.");
      Refusal.check(
          !flat || coplanar(base, other),
          "profiles combine only in one plane. Extrude them first.");
    }
    return flat ? new FlatCombine(kind) : new Combine(kind);
  }

  static boolean coplanar(LazyShape one, LazyShape other) {
    Placement relative = other.placement().then(one.placement().inverse());
    return relative.z().cross(Vec3.Z).length() < COPLANAR
        && Math.abs(relative.origin().z()) < COPLANAR;
  }

  /** A step for each shape, so that one call with many equals many calls with one. */
  private static LazyShape combine(Booleans.Kind kind, LazyShape shape, ScriptCall call) {
    List<LazyShape> others = call.spread("shapes").stream().map(Argument::shape).toList();
    Operation operation = operation(kind, shape, others);
    IntSupplier line = call.line();
    LazyShape result = shape;
    for (LazyShape other : others) {
      for (LazyShape piece : operation.merges() ? Copies.in(other) : List.of(other)) {
        result = result.derive(operation, List.of(piece), line);
      }
    }
    return result;
  }
}
