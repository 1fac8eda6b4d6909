package io.scenelog.app.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.scenelog.app.client.ClientOptions;
import io.scenelog.app.client.JournalClient;
import io.scenelog.app.client.Remote;
import io.scenelog.app.reference.ToolNames;
import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.history.GetHistory;
import io.scenelog.contracts.history.RecordedCall;
import io.scenelog.contracts.log.CallId;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.ToolSpec;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a scene's audit trail, oldest first. */
@Command(
    name = "log",
    description = "Show who called what in a scene.",
    footer =
        """
          scenelog log --scene robot --writes
          scenelog log --by ana --limit 0 --json
          scenelog log --follow\
        """)
public final class LogCommand implements Callable<Integer> {
  private static final int PAGE = 1_000;
  private static final int ARGUMENT_CHARACTERS = 100;

  @Mixin private ClientOptions client = new ClientOptions();

  @Mixin private JsonOption json = new JsonOption();

  @Option(
      names = {"-n", "--limit"},
      paramLabel = "N",
      description = "How many of the latest calls to show (50); 0 shows all.")
  private int limit = 50;

  @Option(names = "--by", paramLabel = "NAME", description = "Only this actor's calls.")
  private @Nullable String by;

  @Option(
      names = "--tool",
      paramLabel = "TOOL",
      completionCandidates = ToolNames.class,
      description = "Only this tool's calls.")
  private @Nullable String tool;

  @Option(names = "--writes", description = "Leave out the tools that only read.")
  private boolean writesOnly;

  @Option(
      names = {"-f", "--follow"},
      description = "Go on showing calls as they happen.")
  private boolean follow;

  @Override
  public Integer call() throws IOException {
    Remote remote = client.remote();
    // The feed is opened first, so that no call falls between the past and it.
    try (BufferedReader feed =
        follow
            ? new JournalClient(remote, Optional.empty()).follow(client.scene())
            : new BufferedReader(Reader.nullReader())) {
      List<RecordedCall> past = past(remote);
      past.reversed().forEach(this::print);
      Set<CallId> shown = past.stream().map(RecordedCall::callId).collect(Collectors.toSet());
      for (String line = feed.readLine();
          line != null && !System.out.checkError();
          line = feed.readLine()) {
        RecordedCall call = Json.read(line.getBytes(UTF_8), RecordedCall.class);
        if (!shown.contains(call.callId()) && wanted(call)) {
          print(call);
        }
      }
    }
    return Exit.DONE;
  }

  private List<RecordedCall> past(Remote remote) {
    Refusal.check(limit >= 0, "--limit cannot be negative.");
    var calls = new ArrayList<RecordedCall>();
    String cursor = null;
    do {
      var query =
          new GetHistory(
              limit == 0 ? PAGE : Math.min(PAGE, limit - calls.size()),
              cursor,
              by,
              tool,
              null,
              writesOnly,
              null);
      GetHistory.Result page =
          Json.read(
              remote.call(client.scene(), "get_history", Json.tree(query)),
              GetHistory.Result.class);
      calls.addAll(page.calls());
      cursor = page.nextCursor();
    } while (cursor != null && (limit == 0 || calls.size() < limit));
    return calls;
  }

  private boolean wanted(RecordedCall call) {
    return (by == null || by.equals(call.actor()))
        && (tool == null || tool.equals(call.tool()))
        && (!writesOnly || Catalog.find(call.tool()).filter(ToolSpec::writes).isPresent());
  }

  private void print(RecordedCall call) {
    if (json.given()) {
      System.out.println(Json.text(call));
      return;
    }
    String arguments = Json.text(call.arguments());
    String line =
        String.join(
            "  ",
            call.time(),
            call.callId().value(),
            "v" + call.version(),
            call.actor(),
            call.tool(),
            call.status(),
            arguments.length() > ARGUMENT_CHARACTERS
                ? arguments.substring(0, ARGUMENT_CHARACTERS) + "…"
                : arguments);
    // Other people's text must not steer the terminal.
    System.out.println(line.replaceAll("[\\p{Cc}\\p{Cf}]", "?"));
  }
}
