package io.scenelog.geometry.script;

import io.scenelog.geometry.graph.Combine;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.kernel.Booleans;
import java.util.List;

/** Booleans. Each takes shapes, or arrays of them. */
final class BooleansApi {
  private BooleansApi() {}

  static void declare(Api api) {
    for (Booleans.Kind kind : Booleans.Kind.values()) {
      var operation = new Combine(kind);
      api.method(
          LazyShape.class,
          operation.name() + "(...shapes)",
          (shape, call) -> combine(operation, shape, call));
    }
  }

  /** A step for each shape, so that one call with many equals many calls with one. */
  private static LazyShape combine(Combine operation, LazyShape shape, ScriptCall call) {
    LazyShape result = shape;
    for (Argument other : call.spread("shapes")) {
      result = call.derive(result, operation, List.of(other.shape()));
    }
    return result;
  }
}
