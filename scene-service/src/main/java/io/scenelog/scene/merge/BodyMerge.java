package io.scenelog.scene.merge;

import io.scenelog.contracts.file.BlobHash;
import io.scenelog.contracts.history.Conflict;
import io.scenelog.contracts.manifest.Appearance;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.Rgba;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Merges one body that both sides have, property by property. */
final class BodyMerge {
  private final Optional<Body> base;
  private final Body ours;
  private final Body theirs;
  private final Choices choices;

  /** A body's paint. Its opacity is a property of its own. */
  private record Paint(double red, double green, double blue) {
    static Paint of(Body body) {
      Rgba color = body.appearance().color();
      return new Paint(color.red(), color.green(), color.blue());
    }
  }

  BodyMerge(Optional<Body> base, Body ours, Body theirs, Choices choices) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
    this.choices = choices;
  }

  /** Whether two bodies differ in nothing but key, source and version. */
  static boolean alike(Body a, Body b) {
    return a.id().equals(b.id())
        && a.name().equals(b.name())
        && a.group().equals(b.group())
        && a.geometry().equals(b.geometry())
        && a.appearance().equals(b.appearance());
  }

  /** The properties in which two states of a body differ. With no base, each is a conflict. */
  static List<String> differences(Body a, Body b) {
    var choices = new Choices();
    var _ = new BodyMerge(Optional.empty(), a, b, choices).merged();
    return choices.open().stream().map(Conflict::property).toList();
  }

  Body merged() {
    BodyId id = pick("id", Body::id);
    // A body with no name of its own goes by its id, so renaming it is no change of name.
    String name =
        pick("name", body -> Optional.of(body.name()).filter(own -> !own.equals(body.id().value())))
            .orElse(id.value());
    Geometry geometry = pick("geometry", Body::geometry);
    Paint paint = pick("color", Paint::of);
    var color =
        new Rgba(
            paint.red(),
            paint.green(),
            paint.blue(),
            pick("opacity", body -> body.appearance().color().alpha()));
    var look =
        new Appearance(
            color,
            pick("roughness", body -> body.appearance().roughness()),
            pick("metallic", body -> body.appearance().metallic()),
            faceColors(geometry));
    return new Body(
        ours.key(),
        id,
        name,
        pick("group", Body::group),
        geometry,
        look,
        changer(Body::source).source(),
        ours.version());
  }

  /** Face colours hold only for the shape that they were made for. */
  private @Nullable BlobHash faceColors(Geometry merged) {
    Body side = changer(body -> Optional.ofNullable(body.appearance().faceColors()));
    return side.geometry().shape().equals(merged.shape()) ? side.appearance().faceColors() : null;
  }

  /** For what follows from other properties, and so is never in conflict itself. */
  private Body changer(Function<Body, Object> property) {
    return base.map(property).equals(Optional.of(property.apply(ours))) ? theirs : ours;
  }

  private <T> T pick(String name, Function<Body, T> property) {
    return choices.pick(
        base.map(property),
        property.apply(ours),
        property.apply(theirs),
        new Conflict(ours.id(), null, name));
  }
}
