package io.scenelog.gateway.mesh;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.contracts.manifest.Shape;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Something that a page fetches by hash. */
record Drawable(BlobHash hash, @Nullable Shape shape) {
  /** A body's shape, and its faces' colours. */
  static Stream<Drawable> of(Body body) {
    Shape shape = body.geometry().shape();
    return Stream.concat(Stream.of(new Drawable(shape.blob(), shape)), of(body.appearance()));
  }

  static Stream<Drawable> of(Manifest scene) {
    return Stream.concat(
        scene.bodies().stream().flatMap(Drawable::of),
        scene.itemsOf(Animation.class).map(animation -> new Drawable(animation.motion(), null)));
  }

  static Stream<Drawable> of(ManifestEvent event) {
    return switch (event) {
      case ManifestEvent.BodyStored(Body body) -> of(body);
      case ManifestEvent.BodyRestyled restyled -> of(restyled.appearance());
      case ManifestEvent.ItemStored(Animation animation) ->
          Stream.of(new Drawable(animation.motion(), null));
      default -> Stream.empty();
    };
  }

  private static Stream<Drawable> of(Appearance appearance) {
    return Stream.ofNullable(appearance.faceColors()).map(hash -> new Drawable(hash, null));
  }
}
