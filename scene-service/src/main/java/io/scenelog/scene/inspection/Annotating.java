package io.scenelog.scene.inspection;

import io.scenelog.contracts.inspection.ShowBoundingBox;
import io.scenelog.contracts.manifest.Annotation;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.space.Bounds;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;

/** Adds bounding boxes, and names annotations. */
public final class Annotating {
  private Annotating() {}

  /** A body has one box, however often it is asked for. */
  public static Decision<ShowBoundingBox.Result> box(Manifest scene, ShowBoundingBox call) {
    Body body = scene.require(call.bodyId());
    var subject = new Annotation.Box(body.key());
    Annotation annotation =
        scene
            .itemsOf(Annotation.class)
            .filter(known -> known.subject().equals(subject))
            .findFirst()
            .orElseGet(() -> new Annotation(freeId(scene, "box-" + body.id()), subject, null));
    Bounds bounds = body.geometry().bounds();
    return new Edit(scene)
        .add(new ManifestEvent.ItemStored(annotation))
        .reply(new ShowBoundingBox.Result(annotation.id(), bounds.size(), bounds));
  }

  static String freeId(Manifest scene, String wanted) {
    String id = wanted;
    for (int suffix = 2; scene.item(Annotation.class, id).isPresent(); suffix++) {
      id = wanted + "_" + suffix;
    }
    return id;
  }
}
