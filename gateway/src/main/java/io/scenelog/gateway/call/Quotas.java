package io.scenelog.gateway.call;

import static io.scenelog.contracts.error.ErrorCode.BUSY;

import io.scenelog.contracts.Limits;
import io.scenelog.contracts.error.Refusal;
import io.scenelog.contracts.tool.Catalog;
import io.scenelog.contracts.tool.Tool;
import io.scenelog.contracts.view.Visitor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Bounds the calls in flight, for each actor and in all, so that one greedy client cannot starve
 * the others.
 */
public final class Quotas {
  private final Map<String, Integer> calls = new HashMap<>();
  private final Map<String, Integer> slowCalls = new HashMap<>();
  private int total;

  static boolean needsWorker(String tool) {
    return Catalog.find(tool).filter(spec -> spec.tool().seconds() == Tool.JOB_SECONDS).isPresent();
  }

  /** Does the work in a place of the actor's, or refuses it as busy. */
  <T> CompletableFuture<T> within(String actor, boolean slow, Supplier<CompletableFuture<T>> work) {
    String share = Visitor.shareOf(actor);
    enter(share, slow);
    return CompletableFuture.completedFuture(actor)
        .thenCompose(_ -> work.get())
        .whenComplete((_, _) -> leave(share, slow));
  }

  private synchronized void enter(String actor, boolean slow) {
    if (calls.getOrDefault(actor, 0) >= Limits.CALLS_OF_AN_ACTOR
        || (slow && slowCalls.getOrDefault(actor, 0) >= Limits.JOBS_OF_AN_ACTOR)) {
      throw busy("You have too many calls under way");
    }
    if (total >= Limits.CALLS_OF_A_GATEWAY) {
      throw busy("The server has too many calls under way");
    }
    count(actor, slow, 1);
  }

  private synchronized void leave(String actor, boolean slow) {
    count(actor, slow, -1);
  }

  private void count(String actor, boolean slow, int change) {
    total += change;
    for (Map<String, Integer> counts : slow ? List.of(calls, slowCalls) : List.of(calls)) {
      counts.merge(actor, change, (held, _) -> held + change == 0 ? null : held + change);
    }
  }

  public static Refusal busy(String cause) {
    return new Refusal(BUSY, "%s, so this one was not made. Try again in a second.", cause)
        .with("retryAfterSeconds", 1);
  }
}
