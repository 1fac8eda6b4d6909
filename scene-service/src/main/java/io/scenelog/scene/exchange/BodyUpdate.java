package io.scenelog.scene.exchange;

import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.PlaceShapes;
import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Rgba;
import io.scenelog.contracts.manifest.Shape;
import io.scenelog.contracts.space.Placement;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * One body under a revised file. What users have changed since the earlier file stays, and all else
 * follows the new one.
 */
record BodyUpdate(Body body, Part earlier, Part revised) {
  /** Whether users reshaped the body, and the file's new shape takes the place of theirs. */
  boolean losesEdits() {
    return reshapedByUsers() && reshapedByFile();
  }

  /** A body that users have moved keeps that move, on top of where the file now has it. */
  Optional<PlaceShapes.Placing> newPlace() {
    Geometry before = earlier.geometry();
    if (body.geometry().sameAs(before) || revised.geometry().sameAs(before) || reshapedByUsers()) {
      return Optional.empty();
    }
    Placement moved = before.placement().inverse().then(body.geometry().placement());
    return Optional.of(
        new PlaceShapes.Placing(
            revised.geometry().shape(), revised.geometry().placement().then(moved)));
  }

  /**
   * @param placed has the answer to {@link #newPlace}
   */
  Body updated(Map<PlaceShapes.Placing, Geometry> placed, String source) {
    boolean stays =
        !reshapedByFile() && (reshapedByUsers() || revised.geometry().sameAs(earlier.geometry()));
    Geometry geometry =
        newPlace().map(placed::get).orElse(stays ? body.geometry() : revised.geometry());
    var updated =
        new Body(
            body.key(),
            body.id(),
            pick(Part::name),
            body.group(),
            geometry,
            look(geometry.shape()),
            source,
            body.version());
    return Part.of(updated).equals(Part.of(body)) ? body : updated;
  }

  private Appearance look(Shape shape) {
    Function<Part, Rgba> paint = part -> part.appearance().color().withAlpha(1);
    boolean repainted = !paint.apply(Part.of(body)).equals(paint.apply(earlier));
    // Face colours hold only for the shape that they were made for, and a user's paint covers them.
    BlobHash faces =
        repainted || !shape.equals(revised.geometry().shape())
            ? null
            : revised.appearance().faceColors();
    return new Appearance(
        pick(paint).withAlpha(pick(part -> part.appearance().color().alpha())),
        pick(part -> part.appearance().roughness()),
        pick(part -> part.appearance().metallic()),
        faces);
  }

  private <T> T pick(Function<Part, T> property) {
    T now = property.apply(Part.of(body));
    return now.equals(property.apply(earlier)) ? property.apply(revised) : now;
  }

  private boolean reshapedByUsers() {
    return !body.geometry().shape().equals(earlier.geometry().shape());
  }

  private boolean reshapedByFile() {
    return !revised.geometry().shape().equals(earlier.geometry().shape());
  }
}
