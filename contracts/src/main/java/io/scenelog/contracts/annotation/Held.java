package io.scenelog.contracts.annotation;

import io.scenelog.contracts.manifest.Anchor;
import io.scenelog.contracts.manifest.Bodies;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.space.Datum;
import io.scenelog.contracts.space.Placement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An anchor where its body has taken it, with the datum in the scene's coordinates. */
record Held(Datum datum, @Nullable Body body, boolean reshaped) {
  /** None if the anchor's body has been removed. */
  static Optional<Held> of(Anchor anchor, Bodies bodies) {
    BodyKey key = anchor.body();
    if (key == null) {
      return Optional.of(new Held(anchor.datum(), null, false));
    }
    return bodies
        .find(key)
        .map(
            body ->
                new Held(
                    anchor.datum().moved(body.geometry().placement()),
                    body,
                    !body.geometry().shape().blob().equals(anchor.shape())));
  }

  Drawing.Pin pin() {
    return new Drawing.Pin(datum.point(), body == null ? null : body.key());
  }

  Placement placement() {
    return body == null ? Placement.IDENTITY : body.geometry().placement();
  }
}
