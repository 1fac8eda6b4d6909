package io.scenelog.contracts.scene;

import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.BodyKind;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Rgba;

/** A body as users see it. */
public record ListedBody(
    BodyId id,
    String name,
    BodyKind kind,
    GroupPath group,
    Rgba color,
    double roughness,
    double metallic,
    String source,
    long version) {
  public static ListedBody of(Body body) {
    Appearance look = body.appearance();
    return new ListedBody(
        body.id(),
        body.name(),
        body.geometry().shape().kind(),
        body.group(),
        look.color(),
        look.roughness(),
        look.metallic(),
        body.source(),
        body.version());
  }
}
