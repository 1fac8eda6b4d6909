package io.scenelog.geometry.script;

import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Scale;
import java.util.List;
import java.util.function.UnaryOperator;

/** Moving, scaling and mirroring. As much of each as can be stays in the placement. */
final class TransformsApi {
  private static final Scale FLIP_X = new Scale(new Vec3(-1, 1, 1));

  private TransformsApi() {}

  static void declare(Api api) {
    api.method(LazyShape.class, "translate(vector)", TransformsApi::translate);
    api.method(LazyShape.class, "rotate(axis, degrees, origin)", TransformsApi::rotate);
    api.method(LazyShape.class, "scale(factor, origin)", TransformsApi::scale);
    api.method(LazyShape.class, "mirror(normal, origin)", TransformsApi::mirror);
  }

  private static LazyShape translate(LazyShape shape, ScriptCall call) {
    return shape.moved(Placement.translation(call.argument(0, "vector").point()));
  }

  private static LazyShape rotate(LazyShape shape, ScriptCall call) {
    return shape.moved(
        Placement.rotation(
            call.argument(0, "axis").direction(),
            call.argument(1, "degrees").number(),
            call.argument(2, "origin").pointOrOrigin()));
  }

  private static LazyShape scale(LazyShape shape, ScriptCall call) {
    Argument factor = call.argument(0, "factor");
    Vec3 origin = call.argument(1, "origin").pointOrOrigin();
    if (factor.isList()) {
      factor.items().forEach(Argument::size);
      LazyShape centred = shape.moved(Placement.translation(origin.times(-1)));
      return call.make(new Scale(factor.point()), centred).moved(Placement.translation(origin));
    }
    double by = factor.size();
    Vec3 shift = shape.placement().origin().minus(origin).times(by - 1);
    return call.derive(shape, new Scale(new Vec3(by, by, by)), List.of())
        .moved(Placement.translation(shift));
  }

  /** Every mirror image of a shape is one flipped shape in some place, so they share a blob. */
  private static LazyShape mirror(LazyShape shape, ScriptCall call) {
    Vec3 normal = call.argument(0, "normal").direction();
    Vec3 origin = call.argument(1, "origin").pointOrOrigin();
    UnaryOperator<Vec3> reflect = v -> v.minus(normal.times(2 * v.dot(normal)));
    Placement was = shape.placement();
    return call.derive(shape, FLIP_X, List.of())
        .at(
            new Placement(
                reflect.apply(was.x()).times(-1),
                reflect.apply(was.y()),
                reflect.apply(was.z()),
                origin.plus(reflect.apply(was.origin().minus(origin)))));
  }
}
