package io.scenelog.app.command;

import io.scenelog.app.client.JournalClient;
import io.scenelog.app.client.JournalCommand;
import io.scenelog.app.client.OverwriteOption;
import io.scenelog.app.client.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Saves a running server's history to a file of the user's. */
@Command(
    name = "backup",
    description =
        "Write every scene, or the one given by --scene, to an archive with its whole history.",
    footer =
        """
          scenelog backup all.zip
          scenelog backup robot.zip --scene robot\
        """)
public final class BackupCommand extends JournalCommand {
  @Parameters(paramLabel = "FILE", description = "The archive to write, a zip file.")
  private Path file = Path.of("");

  @Mixin private OverwriteOption overwrite = new OverwriteOption();

  @Override
  protected Report run(JournalClient journal, Progress progress) throws IOException {
    journal.backUp(file, overwrite.given(), progress);
    return new Report(
        Map.of("path", file.toAbsolutePath().toString(), "size", Files.size(file)),
        "Backed up to " + file + ".");
  }
}
