package io.scenelog.geometry.script;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.geometry.graph.LazyShape;

/** What a script can ask of a shape. Asking builds it. */
final class MeasuresApi {
  private MeasuresApi() {}

  static void declare(Api api) {
    api.method(LazyShape.class, "volume()", MeasuresApi::volume);
    api.method(
        LazyShape.class,
        "area()",
        (shape, call) -> call.gauge().area(call.build(shape).data()).amount());
    api.method(
        LazyShape.class,
        "bounds()",
        (shape, call) -> call.gauge().place(call.build(shape).data(), shape.placement()).bounds());
  }

  private static double volume(LazyShape shape, ScriptCall call) {
    return call.gauge()
        .volume(call.build(shape).data())
        .orElseThrow(
            () ->
                new Refusal(ErrorCode.SCRIPT_FAILED, "an open surface has no volume. Use area()."))
        .amount();
  }
}
