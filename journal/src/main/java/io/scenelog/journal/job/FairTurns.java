package io.scenelog.journal.job;

import io.scenelog.contracts.job.JobOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Lets each actor have only so many jobs in the runner at once, so that one with a long queue
 * leaves room for the others.
 */
public final class FairTurns implements JobRunner {
  private final JobRunner runner;
  private final int atOnce;

  /** For each actor, the jobs in the runner and then those that wait. */
  private final Map<String, List<CompletableFuture<Void>>> lines = new HashMap<>();

  public FairTurns(JobRunner runner, int atOnce) {
    this.runner = runner;
    this.atOnce = atOnce;
  }

  @Override
  public CompletableFuture<byte[]> run(JobOrder order) {
    var turn = new CompletableFuture<Void>();
    var result = new CompletableFuture<byte[]>();
    var _ =
        turn.thenRun(() -> start(order, result))
            .exceptionally(
                thrown -> {
                  result.completeExceptionally(thrown);
                  return null;
                });
    admit(change(order.actor(), line -> line.add(turn)));
    // The runner may hold its own lock as a job ends, so the next is started from another thread.
    var _ =
        result.whenComplete(
            (_, _) ->
                change(order.actor(), line -> line.removeIf(turn::equals))
                    .forEach(next -> next.completeAsync(() -> null, Thread::startVirtualThread)));
    return result;
  }

  private void start(JobOrder order, CompletableFuture<byte[]> result) {
    CompletableFuture<byte[]> running = runner.run(order);
    var _ = result.whenComplete((_, _) -> running.cancel(true));
    var _ =
        running.whenComplete(
            (json, thrown) -> {
              if (thrown == null) {
                result.complete(json);
              } else {
                result.completeExceptionally(thrown);
              }
            });
  }

  private static void admit(List<CompletableFuture<Void>> turns) {
    turns.forEach(turn -> turn.complete(null));
  }

  /** Changes an actor's line, and gives the turns that have now come. */
  private synchronized List<CompletableFuture<Void>> change(
      String actor, Consumer<List<CompletableFuture<Void>>> change) {
    List<CompletableFuture<Void>> line = lines.computeIfAbsent(actor, _ -> new ArrayList<>());
    change.accept(line);
    if (line.isEmpty()) {
      lines.remove(actor);
    }
    return line.stream().limit(atOnce).filter(turn -> !turn.isDone()).toList();
  }
}
