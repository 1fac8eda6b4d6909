package io.scenelog.scene.selection;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.FindElements;
import io.scenelog.contracts.selection.SelectTopology;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.util.Objects;

/** Finds the faces, edges or vertices of a body, and gives each its id. */
public final class Selecting {
  private Selecting() {}

  public static Decision<SelectTopology.Result> decide(Scene scene, SelectTopology call) {
    return Versions.reading(scene, call.atVersion(), manifest -> select(manifest, call));
  }

  private static Decision<SelectTopology.Result> select(Manifest scene, SelectTopology call) {
    Body body = scene.require(call.bodyId());
    Selections.requireElements(body);
    SelectTopology.Filter filter =
        Objects.requireNonNullElse(call.filter(), SelectTopology.Filter.NONE);
    if (filter.adjacentTo() != null) {
      Body other = Selections.resolve(scene, filter.adjacentTo().toString()).body();
      Refusal.check(
          other.equals(body), "adjacentTo is on '%s', but must be on '%s'.", other.id(), body.id());
    }
    ElementKind implied = filter.curveType() == null ? ElementKind.FACE : ElementKind.EDGE;
    return Decision.run(
        new FindElements(
            body.geometry(),
            Objects.requireNonNullElse(call.kind(), implied),
            call.selector(),
            filter,
            Objects.requireNonNullElse(call.offset(), 0),
            call.limit()),
        (_, found) ->
            Decision.reply(
                new SelectTopology.Result(
                    found.selections().stream()
                        .map(each -> each.named(Selections.idOf(scene, body, each.element())))
                        .toList(),
                    found.total())));
  }
}
