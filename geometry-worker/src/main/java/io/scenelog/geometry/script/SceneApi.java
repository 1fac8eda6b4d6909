package io.scenelog.geometry.script;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.manifest.BodyId;
import io.scenelog.contracts.manifest.Geometry;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Restyle;
import io.scenelog.contracts.manifest.Tint;
import io.scenelog.contracts.script.RunScript;
import io.scenelog.geometry.graph.Built;
import io.scenelog.geometry.graph.LazyShape;
import io.scenelog.geometry.graph.Primitive;
import io.scenelog.geometry.shape.Moments;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code scene} and {@code console}. */
final class SceneApi {
  private SceneApi() {}

  static void declare(Api api) {
    api.function("scene.add(shape, options)", SceneApi::add);
    api.function("scene.body(id, options)", SceneApi::body);
    api.function("scene.remove(id)", SceneApi::remove);
    api.function("scene.describe(text)", SceneApi::describe);
    for (String level : List.of("log", "info", "warn", "error", "debug")) {
      api.function("console." + level + "(...values)", SceneApi::log);
    }
  }

  private static LazyShape add(ScriptCall call) {
    LazyShape shape = call.argument(0, "shape").shape();
    Argument options = call.argument(1, "options");
    if (!options.given()) {
      throw options.mustBe("an object with an id, such as {id: \"plate\"}");
    }
    options.withFields("id", "name", "group", "color", "opacity", "roughness", "metallic");
    var id = new BodyId(options.field("id").text());
    String name =
        options
            .field("name")
            .optional()
            .map(given -> text(given, Limits.NAME_CHARACTERS))
            .orElse(null);
    GroupPath group =
        options
            .field("group")
            .optional()
            .map(given -> GroupPath.parse(text(given, Limits.NAME_CHARACTERS)))
            .orElse(null);
    Restyle style = style(options);
    if (call.run().readings().rehearsing()) {
      call.run().edits().name(id, shape);
      return shape;
    }
    // The gauge remembers what it measures here, while the shape is being checked.
    Built built =
        call.run()
            .build(
                shape,
                data -> {
                  var _ = CompletableFuture.runAsync(() -> call.gauge().volume(data));
                  call.gauge().place(data, shape.placement());
                });
    Geometry geometry = call.gauge().place(built.data(), shape.placement());
    Double volume = call.gauge().volume(built.data()).map(Moments::amount).orElse(null);
    call.run().edits().name(id, shape);
    call.run()
        .edits()
        .add(new RunScript.Added(id, name, group, style, geometry, volume, built.valid()), built);
    return shape;
  }

  private static LazyShape body(ScriptCall call) {
    var id = new BodyId(call.argument(0, "id").text());
    Argument version = call.options(1, "atVersion").field("atVersion");
    if (version.given()) {
      long number = version.require("a version", v -> v.fitsInLong() && v.asLong() >= 0).asLong();
      return read(new RunScript.Reading(id, number), call);
    }
    return call.run().edits().find(id).orElseGet(() -> read(new RunScript.Reading(id, null), call));
  }

  /** A rehearsal gets a stand-in, which is never built. */
  private static LazyShape read(RunScript.Reading reading, ScriptCall call) {
    Geometry geometry = call.run().readings().body(reading).orElse(null);
    if (geometry == null) {
      return call.make(new Primitive(Primitive.Form.SPHERE, 1));
    }
    LazyShape shape = LazyShape.given(call.run().bench().load(geometry.shape()));
    call.run().readings().identify(shape, reading);
    return shape.at(geometry.placement());
  }

  private static Restyle style(Argument options) {
    return new Restyle(
        options.field("color").optional().map(color -> Tint.of(color.numbers())).orElse(null),
        share(options.field("opacity")),
        share(options.field("roughness")),
        share(options.field("metallic")));
  }

  private static @Nullable Double share(Argument argument) {
    return argument.optional().map(Argument::number).orElse(null);
  }

  private static String text(Argument argument, int limit) {
    if (argument.text().length() > limit) {
      throw argument.mustBe("at most " + limit + " characters long");
    }
    return argument.text();
  }

  private static @Nullable Object remove(ScriptCall call) {
    var id = new BodyId(call.argument(0, "id").text());
    call.run().edits().remove(id, call.run().readings().shapeRead(id).isPresent());
    return null;
  }

  private static @Nullable Object describe(ScriptCall call) {
    call.run().edits().describe(text(call.argument(0, "text"), Limits.DESCRIPTION_CHARACTERS));
    return null;
  }

  private static @Nullable Object log(ScriptCall call) {
    call.run()
        .edits()
        .log(
            call.arguments().stream()
                .map(call.run().sandbox()::show)
                .collect(Collectors.joining(" ")));
    return null;
  }
}
