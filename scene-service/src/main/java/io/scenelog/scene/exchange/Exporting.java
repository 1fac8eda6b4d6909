package io.scenelog.scene.exchange;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.ExportScene;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.OutputName;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.contracts.manifest.Animation;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.selection.ElementKind;
import io.scenelog.contracts.selection.SelectionId;
import io.scenelog.contracts.selection.Target;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.selection.Selections;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Objects;

/** Writes bodies to a file. */
public final class Exporting {
  private Exporting() {}

  public static Decision<ExportScene.Result> decide(Scene scene, ExportScene call) {
    FileFormat format = format(call);
    Refusal.check(
        call.tolerance() == null || call.tolerance() > 0,
        "tolerance is a distance above 0, in mm.");
    String name = OutputName.orElse(call.outputPath(), scene.name() + "." + format.extension());
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> {
          List<Body> bodies = manifest.select(call.bodyIds());
          List<Part> parts = bodies.stream().map(Part::of).toList();
          Refusal.check(!parts.isEmpty(), "Scene '%s' has no bodies to export.", scene.name());
          return Decision.run(
              new WriteParts(
                  scene.name().value(),
                  parts,
                  format,
                  call.tolerance(),
                  call.layFlat() == null ? null : face(manifest, bodies, call.layFlat()),
                  format.isGltf() && call.layFlat() == null ? animated(manifest, bodies) : null),
              (_, file) ->
                  Decision.reply(
                      new ExportScene.Result(
                          new StoredFile(name, file.blob(), file.size()),
                          parts.size(),
                          file.warnings())));
        });
  }

  private static Target face(Manifest scene, List<Body> exported, String id) {
    Refusal.check(
        SelectionId.isMeant(id) && SelectionId.parse(id).element().kind() == ElementKind.FACE,
        "layFlat takes a face's selection id, such as sel:plate#face[3], but got '%s'. Find one with select_topology.",
        id);
    Selections.Selected selected = Selections.resolve(scene, id);
    Refusal.check(
        exported.contains(selected.body()),
        "layFlat names a face of '%s', which is not among bodyIds. Add it, or choose another face.",
        selected.body().id());
    return selected.target();
  }

  private static WriteParts.Animated animated(Manifest scene, List<Body> bodies) {
    return new WriteParts.Animated(
        scene.itemsOf(Animation.class).toList(), bodies.stream().map(Body::key).toList());
  }

  private static FileFormat format(ExportScene call) {
    if (call.outputPath() == null || !OutputName.chosen(call.outputPath())) {
      return Objects.requireNonNullElse(call.format(), FileFormat.STEP);
    }
    String name = call.outputPath().value();
    if (call.format() == null) {
      return FileFormat.ofFile(name);
    }
    FileFormat named = FileFormat.declaredBy(name).orElse(call.format());
    Refusal.check(
        named == call.format(),
        "format is %s, but '%s' names a file of format %s. Change one of them.",
        call.format().extension(),
        name,
        named.extension());
    return named;
  }
}
