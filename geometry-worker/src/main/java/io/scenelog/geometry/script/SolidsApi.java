package io.scenelog.geometry.script;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.space.Placement;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Primitive;
import io.scenelog.geometry.graph.Primitive.Form;
import java.util.Arrays;

/** The five basic solids. */
final class SolidsApi {
  private SolidsApi() {}

  static void declare(Api api) {
    api.function("box(x, y, z, options)", SolidsApi::box);
    api.function(
        "cylinder(radius, height)", call -> solid(call, Form.CYLINDER, "radius", "height"));
    api.function("sphere(radius)", call -> solid(call, Form.SPHERE, "radius"));
    api.function("cone(baseRadius, topRadius, height)", SolidsApi::cone);
    api.function("torus(ringRadius, tubeRadius)", SolidsApi::torus);
  }

  private static LazyShape solid(ScriptCall call, Form form, String... names) {
    double[] sizes = new double[names.length];
    Arrays.setAll(sizes, i -> call.argument(i, names[i]).size());
    return call.make(new Primitive(form, sizes));
  }

  private static LazyShape box(ScriptCall call) {
    LazyShape box = solid(call, Form.BOX, "x", "y", "z");
    double[] back = new double[3];
    Arrays.setAll(back, i -> -call.argument(i, "size").size() / 2);
    return call.options(3, "centered").field("centered").flag()
        ? box.moved(Placement.translation(Vec3.of(back)))
        : box;
  }

  private static LazyShape cone(ScriptCall call) {
    double base = call.argument(0, "baseRadius").number();
    double top = call.argument(1, "topRadius").number();
    double height = call.argument(2, "height").size();
    Refusal.check(
        base >= 0 && top >= 0 && base + top > 0,
        "no radius may be negative, and one must be above zero.");
    return call.make(
        base == top
            ? new Primitive(Form.CYLINDER, base, height)
            : new Primitive(Form.CONE, base, top, height));
  }

  private static LazyShape torus(ScriptCall call) {
    double ring = call.argument(0, "ringRadius").size();
    double tube = call.argument(1, "tubeRadius").size();
    Refusal.check(
        tube < ring, "tubeRadius must be less than ringRadius, or the tube runs into itself.");
    return call.make(new Primitive(Form.TORUS, ring, tube));
  }
}
