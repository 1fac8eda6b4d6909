package io.scenelog.scene.exchange;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.exchange.FileFormat;
import io.scenelog.contracts.exchange.ImportFile;
import io.scenelog.contracts.exchange.Part;
import io.scenelog.contracts.exchange.ReadParts;
import io.scenelog.contracts.file.InputFile;
import io.scenelog.contracts.log.Call;
import io.scenelog.contracts.manifest.Body;
import io.scenelog.contracts.manifest.BodyKey;
import io.scenelog.contracts.manifest.GroupPath;
import io.scenelog.contracts.manifest.Manifest;
import io.scenelog.contracts.manifest.ManifestEvent;
import io.scenelog.journal.decide.Decision;
import io.scenelog.scene.edit.Edit;
import java.util.ArrayList;
import java.util.Objects;

/** Adds a file's parts as bodies, in a group of their own. */
public final class Importing {
  private Importing() {}

  public static Decision<ImportFile.Result> decide(Call call, ImportFile arguments) {
    InputFile input = arguments.inputPath();
    FileFormat format =
        arguments.format() == null ? FileFormat.ofFile(input.file().name()) : arguments.format();
    return Decision.run(
        new ReadParts(input, format), (now, file) -> add(now.manifest(), call, arguments, file));
  }

  private static Decision<ImportFile.Result> add(
      Manifest scene, Call call, ImportFile arguments, ReadParts.Result file) {
    Edit.checkRoom(scene, file.parts().size());
    GroupPath root = freshGroup(scene, file.root());
    var ids = new FreshIds(scene, Objects.requireNonNullElse(arguments.idPrefix(), ""));
    var edit = new Edit(scene);
    var added = new ArrayList<ImportFile.Added>();
    for (Part part : file.parts()) {
      var body =
          new Body(
              BodyKey.of(call.id(), added.size()),
              ids.next(part.name()),
              part.name(),
              root.resolve(part.group()),
              part.geometry(),
              part.appearance(),
              arguments.inputPath().file().name(),
              0);
      edit.add(new ManifestEvent.BodyStored(body));
      added.add(new ImportFile.Added(body.id(), body.name()));
    }
    return edit.reply(
        new ImportFile.Result(
            added.stream().limit(Limits.PAGE).toList(), added.size(), root, file.warnings()));
  }

  private static GroupPath freshGroup(Manifest scene, String name) {
    GroupPath group = GroupPath.ROOT.child(name);
    for (int copy = 2; scene.bodies().hasGroup(group); copy++) {
      group = GroupPath.ROOT.child(name + " (" + copy + ")");
    }
    return group;
  }
}
