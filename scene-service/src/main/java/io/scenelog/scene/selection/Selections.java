package io.scenelog.scene.selection;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.selection.Element;
import io.scenelog.contracts.selection.SelectionId;
import io.scenelog.contracts.selection.Target;
import org.jspecify.annotations.Nullable;

/** Reads the ids by which users point at a body or at a part of one. */
public final class Selections {
  private Selections() {}

  /** A body, or one element of it. */
  public record Selected(Body body, @Nullable Element element) {
    /** What a job needs of it. */
    public Target target() {
      return new Target(body.geometry(), element);
    }
  }

  /** Resolves a body's id or a selection id. A stale selection id is a conflict. */
  public static Selected resolve(Manifest scene, String id) {
    if (!SelectionId.isMeant(id)) {
      return new Selected(scene.require(new BodyId(id)), null);
    }
    SelectionId selection = SelectionId.parse(id);
    if (selection.generation() != scene.generation(selection.bodyId())) {
      throw selection.stale();
    }
    Body body = scene.require(selection.bodyId());
    requireElements(body);
    return new Selected(body, selection.element());
  }

  /** The id that an element of a body has now. */
  public static SelectionId idOf(Manifest scene, Body body, Element element) {
    return new SelectionId(body.id(), scene.generation(body.id()), element);
  }

  static void requireElements(Body body) {
    Refusal.check(
        body.geometry().shape().kind() != BodyKind.MESH,
        "'%s' is a mesh, which has no faces or edges to select. Use the body's id, or make a solid of it with the reconstruct tools.",
        body.id());
  }
}
