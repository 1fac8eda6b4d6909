package io.scenelog.geometry.script;

import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Nature;
import io.scenelog.geometry.kernel.Blends;
import io.scenelog.geometry.modelling.Blend;
import io.scenelog.geometry.modelling.FaceEdit;
import io.scenelog.geometry.modelling.Shell;
import io.scenelog.geometry.selection.Choice;
import java.util.List;
import java.util.Map;

/** Selecting faces and edges, and the operations that work on them. */
final class FeaturesApi {
  private FeaturesApi() {}

  static void declare(Api api) {
    Map.of("faces", ElementKind.FACE, "edges", ElementKind.EDGE, "vertices", ElementKind.VERTEX)
        .forEach((name, kind) -> declareSelecting(api, name + "(selector)", kind));
    declareEdit(
        api, "fillet(radius", "edges", (shape, edges, call) -> blend(true, shape, edges, call));
    declareEdit(
        api, "chamfer(distance", "edges", (shape, edges, call) -> blend(false, shape, edges, call));
    declareEdit(api, "shell(thickness", "faces", FeaturesApi::shell);
    api.method(
        LazyShape.class,
        "removeFaces(faces)",
        (shape, call) ->
            call.derive(shape, new FaceEdit(faces(shape, call), null, false), List.of()));
    api.method(LazyShape.class, "moveFaces(faces, vector)", FeaturesApi::moveFaces);
  }

  /** An operation that takes a size, and then the elements to work on. */
  private interface Edit {
    LazyShape apply(LazyShape shape, Argument selector, ScriptCall call);
  }

  private static void declareSelecting(Api api, String signature, ElementKind kind) {
    api.method(
        LazyShape.class,
        signature,
        (shape, call) -> {
          var picking = new Picking(shape, call);
          return picking.among(picking.all(kind), call.argument(0, "selector"), kind);
        });
    api.method(
        Picked.class,
        signature,
        (picked, call) -> {
          var picking = new Picking(picked.shape(), call);
          List<Feature> candidates = picking.touching(picked.kind(), picked.indices(), kind);
          return picking.among(candidates, call.argument(0, "selector"), kind);
        });
  }

  /**
   * As {@code shape.fillet(2, "|Z")}, and in CadQuery's way as {@code shape.edges("|Z").fillet(2)}.
   */
  private static void declareEdit(Api api, String opening, String elements, Edit edit) {
    api.method(
        LazyShape.class,
        opening + ", " + elements + ")",
        (shape, call) -> edit.apply(shape, call.argument(1, elements), call));
    api.method(
        Picked.class,
        opening + ")",
        (picked, call) -> {
          var chosen = new Argument(elements, call.run().sandbox().fromJson(picked.features()));
          return edit.apply(picked.shape(), chosen, call);
        });
  }

  private static LazyShape blend(boolean round, LazyShape shape, Argument edges, ScriptCall call) {
    boolean profile = shape.nature() == Nature.PROFILE;
    if (!profile) {
      Natures.requireSolid(shape);
    }
    double size = call.argument(0, round ? "radius" : "distance").size();
    Choice choice =
        new Picking(shape, call).choice(edges, profile ? ElementKind.VERTEX : ElementKind.EDGE);
    return call.derive(shape, new Blend(round, size, choice, profile), List.of());
  }

  /** CadQuery writes an inward shell with a negative thickness, so the sign is ignored. */
  private static LazyShape shell(LazyShape shape, Argument faces, ScriptCall call) {
    Natures.requireSolid(shape);
    double thickness = Math.abs(call.argument(0, "thickness").length());
    Choice open =
        !faces.given() || (faces.isList() && faces.items().isEmpty())
            ? new Choice.Listed(List.of())
            : new Picking(shape, call).choice(faces, ElementKind.FACE);
    return call.derive(shape, new Shell(thickness, open, Blends.Hollowing.ROUND), List.of());
  }

  private static LazyShape moveFaces(LazyShape shape, ScriptCall call) {
    Choice faces = faces(shape, call);
    Vec3 by = shape.placement().inverse().direction(call.argument(1, "vector").point());
    return by.length() == 0 ? shape : call.derive(shape, new FaceEdit(faces, by, true), List.of());
  }

  private static Choice faces(LazyShape shape, ScriptCall call) {
    Natures.requireSolid(shape);
    Argument faces = call.argument(0, "faces");
    if (!faces.given()) {
      throw faces.mustBe("a selector");
    }
    return new Picking(shape, call).choice(faces, ElementKind.FACE);
  }
}
