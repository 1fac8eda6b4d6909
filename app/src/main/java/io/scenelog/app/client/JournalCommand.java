package io.scenelog.app.client;

import io.scenelog.app.shell.Exit;
import io.scenelog.app.shell.JsonOption;
import io.scenelog.contracts.Json;
import io.scenelog.contracts.history.Inventory;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/**
 * A command on the journal of a running server: of every scene, unless {@code --scene} names one.
 */
public abstract class JournalCommand implements Callable<Integer> {
  @Mixin private ClientOptions client = new ClientOptions();

  @Mixin private JsonOption json = new JsonOption();

  /** What happened, for a program and for a person. */
  public record Report(Object facts, String sentence) {
    public static Report of(String verb, Inventory inventory) {
      return new Report(
          inventory,
          String.format(
              Locale.ROOT,
              "%s: scenes %,d, calls %,d, blobs %,d.",
              verb,
              inventory.scenes(),
              inventory.calls(),
              inventory.blobs()));
    }
  }

  protected abstract Report run(JournalClient journal, Progress progress) throws IOException;

  @Override
  public final Integer call() throws IOException {
    Report report;
    try (Progress progress = Progress.onTerminal()) {
      report = run(new JournalClient(client.remote(), client.namedScene()), progress);
    }
    System.out.println(json.given() ? Json.text(report.facts()) : report.sentence());
    return Exit.DONE;
  }
}
