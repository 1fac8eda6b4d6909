package io.scenelog.geometry.script;

import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.shape.ShapeData;

/** What a script can ask of a shape. Asking builds it. */
final class MeasuresApi {
  private MeasuresApi() {}

  static void declare(Api api) {
    api.method(LazyShape.class, "volume()", MeasuresApi::volume);
    api.method(
        LazyShape.class,
        "area()",
        (shape, call) -> call.gauge().area(call.build(shape).data()).amount());
    api.method(LazyShape.class, "centroid()", MeasuresApi::centroid);
    api.method(
        LazyShape.class,
        "bounds()",
        (shape, call) -> call.gauge().place(call.build(shape).data(), shape.placement()).bounds());
  }

  private static Vec3 centroid(LazyShape shape, ScriptCall call) {
    ShapeData data = call.build(shape).data();
    return shape
        .placement()
        .point(call.gauge().volume(data).orElseGet(() -> call.gauge().area(data)).center());
  }

  private static double volume(LazyShape shape, ScriptCall call) {
    return call.gauge()
        .volume(call.build(shape).data())
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.SCRIPT_FAILED,
                    "a profile or an open surface has no volume. Use area()."))
        .amount();
  }
}
