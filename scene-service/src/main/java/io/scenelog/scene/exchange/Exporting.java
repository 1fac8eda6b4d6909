package io.scenelog.scene.exchange;

import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.exchange.ExportScene;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.WriteParts;
import io.scenelog.contracts.file.StoredFile;
import io.scenelog.journal.Scene;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.version.Versions;
import java.util.List;
import java.util.Objects;

/** Writes bodies to a file. */
public final class Exporting {
  private Exporting() {}

  public static Decision<ExportScene.Result> decide(Scene scene, ExportScene call) {
    FileFormat format = format(call);
    String name =
        call.outputPath() == null
            ? scene.name() + "." + format.extension()
            : call.outputPath().value();
    return Versions.reading(
        scene,
        call.atVersion(),
        manifest -> {
          List<Part> parts = manifest.select(call.bodyIds()).stream().map(Part::of).toList();
          Refusal.check(!parts.isEmpty(), "Scene '%s' has no bodies to export.", scene.name());
          return Decision.run(
              new WriteParts(scene.name().value(), parts, format),
              (_, file) ->
                  Decision.reply(
                      new ExportScene.Result(
                          new StoredFile(name, file.blob(), file.size()),
                          parts.size(),
                          file.warnings())));
        });
  }

  private static FileFormat format(ExportScene call) {
    if (call.outputPath() == null) {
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
