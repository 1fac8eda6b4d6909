package io.scenelog.app.command;

import io.scenelog.app.client.JournalClient;
import io.scenelog.app.client.JournalCommand;
import io.scenelog.app.client.Progress;
import picocli.CommandLine.Command;

/** Has the server check its journal. */
@Command(
    name = "verify",
    description =
        "Replay the journal from nothing, and check the live state, the chain of records and every blob.",
    footer =
        """
          scenelog verify
          scenelog verify --scene robot --json\
        """)
public final class VerifyCommand extends JournalCommand {
  @Override
  protected Report run(JournalClient journal, Progress progress) {
    progress.step("Verifying", 0);
    return Report.of("All is whole", journal.verify());
  }
}
