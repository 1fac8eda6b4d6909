package io.scenelog.app.command;

import io.scenelog.app.client.Progress;
import io.scenelog.app.shell.DataFolder;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.app.shell.UserFolders;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.ErrorCode;
import io.scenelog.contracts.error.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Stops a server that has no terminal to press Ctrl-C in, such as one that {@code mcp} started. */
@Command(
    name = "stop",
    description = "Stop the server that uses a data folder, once it has finished its calls.",
    footer =
        """
          scenelog stop
          scenelog stop --data ./data\
        """)
public final class StopCommand implements Callable<Integer> {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Its data folder (SCENELOG_DATA, else ~/.local/share/scenelog).")
  private Path data = UserFolders.data();

  @Mixin private JsonOption json = new JsonOption();

  @Override
  public Integer call() throws IOException {
    Optional<DataFolder.Holder> holder = DataFolder.holder(data);
    if (holder.isEmpty() || !DataFolder.isLocked(data)) {
      System.out.println(
          json.given() ? Json.text(Map.of("stopped", false)) : "No server is using " + data + ".");
      return Exit.DONE;
    }
    ProcessHandle.of(holder.get().pid()).ifPresent(StopCommand::stop);
    System.out.println(
        json.given()
            ? Json.text(Map.of("stopped", true, "address", holder.get().address()))
            : "Stopped the server at " + holder.get().address() + ".");
    return Exit.DONE;
  }

  private static void stop(ProcessHandle server) {
    if (!server.destroy()) {
      throw new Refusal(
          ErrorCode.FORBIDDEN, "Process %d is not yours to stop. Ask its user.", server.pid());
    }
    try (Progress progress = Progress.onTerminal()) {
      progress.step("Stopping", 0);
      server.onExit().join();
    }
  }
}
