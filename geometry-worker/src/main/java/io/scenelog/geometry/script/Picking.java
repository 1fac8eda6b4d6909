package io.scenelog.geometry.script;

import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.Feature;
import io.scenelog.contracts.selection.SelectionId;
import io.scenelog.contracts.space.Vec3;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.kernel.Descent;
import io.scenelog.geometry.selection.Choice;
import io.scenelog.geometry.selection.Finding;
import io.scenelog.geometry.selection.Selector;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what a script gives as a selector into elements of one shape. */
record Picking(LazyShape shape, ScriptCall call) {
  /** Millimetres, or a share of its size, within which an element is the one that was described. */
  private static final double SAME = 1e-6;

  Picking {
    Natures.requireExact(shape);
  }

  /** A plain selector string is left for the operation to apply, so that nothing is built now. */
  Choice choice(Argument selector, ElementKind kind) {
    if (!selector.given()) {
      return new Choice.All();
    }
    if (isRule(selector)) {
      Selector.parse(selector.text());
      return new Choice.Matching(selector.text(), shape.placement());
    }
    return new Choice.Listed(List.copyOf(among(all(kind), selector, kind).indices()));
  }

  /** Every element of a kind by its index, in the scene's coordinates. */
  List<Feature> all(ElementKind kind) {
    return call.run().described(shape, kind);
  }

  /** The elements of another kind that bound some, or that those bound. */
  List<Feature> touching(ElementKind from, Set<Integer> indices, ElementKind to) {
    List<Feature> all = all(to);
    Set<Integer> found =
        from == to
            ? indices
            : call.build(shape).data().inspect(brep -> Finding.touching(brep, from, indices, to));
    return found.stream().map(all::get).toList();
  }

  Picked among(List<Feature> candidates, Argument selector, ElementKind kind) {
    List<Feature> found = select(new Choice.All().among(candidates, ""), selector, kind);
    Refusal.check(
        !found.isEmpty(),
        "the selector%s selects no %s. Log the shape's faces() or edges() to see what it has.",
        selector.isText() ? " '" + selector.text() + "'" : "",
        kind.word());
    return new Picked(shape, kind, found);
  }

  private List<Feature> select(List<Feature> candidates, Argument selector, ElementKind kind) {
    if (!selector.given()) {
      return candidates;
    }
    if (isRule(selector)) {
      return Selector.parse(selector.text()).among(candidates);
    }
    if (selector.isFunction()) {
      int[] kept = call.run().sandbox().indicesWhere(candidates, selector.function());
      return IntStream.of(kept).mapToObj(candidates::get).toList();
    }
    var chosen = new HashSet<Feature>();
    var named = new EnumMap<ElementKind, Set<Integer>>(ElementKind.class);
    for (Argument item : selector.leaves()) {
      if (isRule(item) || item.isFunction()) {
        chosen.addAll(select(candidates, item, kind));
      } else {
        for (Element element : item.isText() ? byId(item.text()) : List.of(byDescription(item))) {
          named.computeIfAbsent(element.kind(), _ -> new TreeSet<>()).add(element.index());
        }
      }
    }
    named.forEach((from, indices) -> chosen.addAll(bounding(from, indices, kind)));
    return Selector.where(chosen::contains).among(candidates);
  }

  /** A face stands for its edges, but an edge not for the faces beside it. */
  private List<Feature> bounding(ElementKind from, Set<Integer> indices, ElementKind wanted) {
    Refusal.check(
        from.compareTo(wanted) <= 0, "it needs a %s, but got one %s.", wanted.word(), from.word());
    return touching(from, indices, wanted);
  }

  private static boolean isRule(Argument selector) {
    return selector.isText() && !SelectionId.isMeant(selector.text());
  }

  /** An id is followed through whatever the script has done to its body so far. */
  private List<Element> byId(String text) {
    SelectionId id = SelectionId.parse(text);
    Geometry body = call.run().readings().bodyOf(id);
    Descent descent = call.build(shape).descents().get(body.shape());
    if (descent == null) {
      throw new Refusal(
          ErrorCode.SCRIPT_FAILED,
          "%s needs a shape that comes from scene.body('%s').",
          id,
          id.bodyId());
    }
    ElementKind kind = id.element().kind();
    int count = all(kind).size();
    List<Element> heirs =
        descent
            .of(id.element())
            .filter(i -> i < count)
            .mapToObj(i -> new Element(kind, i))
            .toList();
    Refusal.check(
        !heirs.isEmpty(), "%s is not on this shape, or an earlier step took it away.", id);
    return heirs;
  }

  /** An object from faces() or edges() is good for any shape that has that element unchanged. */
  private Element byDescription(Argument item) {
    if (!item.isObject() || !item.field("centroid").given()) {
      throw item.mustBe(
          "a selector string, a selection id, a function, or what faces() or edges() gave");
    }
    ElementKind kind =
        List.of(ElementKind.values()).get(item.field("kind").oneOf("face", "edge", "vertex"));
    Vec3 centroid = item.field("centroid").point();
    double size = item.field(kind == ElementKind.FACE ? "area" : "length").numberOr(0);
    List<Feature> all = all(kind);
    int index = (int) item.field("index").numberOr(0);
    return Stream.concat(
            all.subList(Math.clamp(index, 0, all.size()), all.size()).stream(), all.stream())
        .filter(each -> each.centroid().distance(centroid) < SAME)
        .filter(each -> Math.abs(each.size() - size) <= SAME * size)
        .findFirst()
        .map(Feature::element)
        .orElseThrow(
            () ->
                new Refusal(
                    ErrorCode.SCRIPT_FAILED,
                    "the %s at %s is not on this shape. Select again after a step that moves or trims it.",
                    kind.word(),
                    Json.text(centroid)));
  }
}
