package io.scenelog.app.command;

import io.scenelog.app.client.JournalClient;
import io.scenelog.app.client.JournalCommand;
import io.scenelog.app.client.Progress;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Brings an archive into a running server. */
@Command(
    name = "restore",
    description = "Check an archive, then restore it into a server where its scenes are empty.",
    footer =
        """
          scenelog restore all.zip
          scenelog restore robot.zip --server http://127.0.0.1:8000\
        """)
public final class RestoreCommand extends JournalCommand {
  @Parameters(paramLabel = "FILE", description = "An archive that 'scenelog backup' wrote.")
  private Path file = Path.of("");

  @Override
  protected Report run(JournalClient journal, Progress progress) throws IOException {
    return Report.of("Restored", journal.restore(file, progress));
  }
}
